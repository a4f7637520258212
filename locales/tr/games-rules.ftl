### Model-translated from locales/en.

position-unreadable = bu konum okunamıyor
position-example = başlangıç konumu şöyle yazılır: “{ $example }”
position-row-width = bu konumun bir sırasında { $width } yerine { $found } kuyu var
position-stone-total = bu konumda { $total } yerine { $found } taş var
position-tuzdyks = bu konumdaki tuzdıklar kurallara aykırı
record-place-white = { $number }. hamle, beyaz
record-place-black = { $number }. hamle, siyah
record-at = { $place }: { $what }
record-too-many-plies = bu oyun { $most } yarım hamle sınırını aşıyor
record-too-much-text = bu oyunun metni { $megabytes } MB sınırını aşıyor
record-chess = bunlar dokuz kumalak değil, satranç hamleleri
reason-unreadable = “{ $text }” hamle olarak okunamıyor
reason-no-stones = { $side ->
        [white] beyazın
       *[black] siyahın
    } taşı kalmadığından oyun atsırav ile bitmiş
reason-wrong-row = { $side ->
        [white] hamle beyazda, ancak bu kuyu siyahın tarafında
       *[black] hamle siyahta, ancak bu kuyu beyazın tarafında
    }
reason-no-such-pit = { $pit }. kuyu yok: her tarafta { $width } kuyu var
reason-pit-empty = { $pit }. kuyu boş
reason-pit-is-tuzdyk = { $pit }. kuyu { $side ->
        [white] beyazın
       *[black] siyahın
    } tuzdığı, içinde taş yok
reason-landing = { $pit }. kuyuda { $stones } taş var, bu yüzden { $stones ->
        [one] bu taş
       *[other] son taş
    } { $written }. kuyuya değil, { $side ->
        [white] beyazın
       *[black] siyahın
    } { $landing }. kuyusuna düşer
reason-landing-row = { $pit }. kuyudan alınan son taş { $side ->
        [white] siyahın değil, beyazın tarafına
       *[black] beyazın değil, siyahın tarafına
    } düşer
reason-bracket-kazan = bu hamleden sonra { $side ->
        [white] beyazın
       *[black] siyahın
    } kazanında { $written } değil, { $stones } taş olur
reason-bracket-captured = bu hamle { $written } değil, { $stones } taş alır
reason-tuzdyk-variant = tuzdık işaretlenmiş, ancak bestemşede tuzdık olmaz
reason-tuzdyk-own-row = tuzdık işaretlenmiş, ancak son taş oyuncunun kendi tarafına düşüyor
reason-tuzdyk-second = tuzdık işaretlenmiş, ancak { $side ->
        [white] beyazın
       *[black] siyahın
    } zaten bir tuzdığı var
reason-tuzdyk-count = tuzdık işaretlenmiş, ancak son taşla { $pit }. kuyuda 3 değil, { $stones } taş oluyor
reason-tuzdyk-ninth = tuzdık işaretlenmiş, ancak 9. kuyu asla tuzdık olamaz
reason-tuzdyk-same-number = tuzdık işaretlenmiş, ancak { $side ->
        [white] beyazın
       *[black] siyahın
    } tuzdığı da { $pit }. kuyuda
claim-result = sonuç { $declared } yazılmış, ancak oyun tahtada { $actual } bitiyor, { $white }–{ $black }
claim-result-unreadable = “{ $text }” sonuç olarak okunamıyor
claim-two-results = Result etiketinde { $tagged }, hamlelerin sonunda ise { $last } yazıyor
claim-loser-has-half = { $side ->
        [white] beyaz
       *[black] siyah
    } yenik gösterilmiş, ancak zaten { $stones } taşı var ve tahtada kaybedemezdi
claim-zero = { "{zero}" } atsırav işaretidir, ancak hamle { $side ->
        [white] beyazda
       *[black] siyahta
    } ve hâlâ { $stones } taşı var
claim-count = Count etiketinde { $count } yazıyor, ancak kazanlarda { $white }–{ $black } var
claim-count-later = Count etiketinde { $count } yazıyor, ancak hamleler { $white }–{ $black } skorunda kesildiğinden bu denetlenemiyor
claim-count-unreadable = “{ $text }” iki kazanın taş sayısı olarak okunamıyor
claim-game-had-ended = bir kazan { $stones } taşa ulaşıyor ve oyun burada bitiyor, bu yüzden sonraki { $more } hamle sayılmaz
claim-tuzdyk-unmarked = bu hamle tuzdık yapıyor, ancak diğer tuzdık işaretlendiği hâlde bu işaretlenmemiş
claim-row-number = satır numarası önceki hamlelerle uyuşmuyor; bir hamle eksik veya iki kez yazılmış olabilir
claim-comment-open = bu yorum kapatılmadığından satırın kalanı atlandı
claim-only-words = bu satır düz yazı sayılıp atlandı ve oyunda hiç hamle yok
slip-miswritten = { $written } yazılmış, doğrusu muhtemelen { $played }
slip-stray-mark = { $written } hamlesindeki tuzdık işareti muhtemelen yanlışlıkla konmuş
slip-bracket = { $written } hamlesinde parantez içindeki sayı muhtemelen yanlış
slip-move-left-out = { $played } muhtemelen atlanmış
slip-move-doubled = { $written } muhtemelen iki kez yazılmış
slip-stray-move = { $written } muhtemelen hiç oynanmamış
slip-moves-swapped = { $first } ile { $second } muhtemelen ters sırayla yazılmış
slip-row-left-out = iki hamle ({ $first } { $second }) muhtemelen atlanmış
slip-row-doubled = iki hamle ({ $first } { $second }) muhtemelen iki kez yazılmış
repair-and = { $first }; { $second }
repair-numbered = { $number }. düzeltme: { $repair }
repair-replays = { $slips }{ $count ->
        [0] { "" }
        [one] ; böylece diğer hamle oynatılabiliyor
       *[other] ; böylece diğer { $count } hamle oynatılabiliyor
    }
repair-ending-only = muhtemelen hamleler doğru, oyunun sonu hakkında yazılanlar yanlış
repair-by-other-sheet = rakibin notasyon kâğıdına göre düzeltildi
repair-undecided = eldeki bilgiler bunların ilki ile bir başkası arasında seçim yapmaya yetmiyor; oyunculara sorun veya diğer notasyon kâğıdıyla karşılaştırın
repair-gave-up = düzeltme araması sonuçsuz kaldı: birkaç yazım hatasını düzeltmek kaydın tümünü oynatmaya yetmiyor
repair-lead = en olası başlangıç: { $slips }; ardından kayıt şurada yine bozuluyor: { $place }
claim-read-as-rows = her üçüncü rakam satır numarası olarak okundu (hamle: { $count }), ancak hepsi hamle de olabilir; satır numaralarını noktayla yazın
claim-read-as-moves = her rakam hamle olarak okundu (hamle: { $count }), ancak her üçüncüsü satır numarası da olabilir; satır numaralarını noktayla yazın
