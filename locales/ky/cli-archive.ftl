cli-archive-older = { $path } — { $event } мелдешинин архивдегиден эски нускасы, ошондуктан алынган жок; алуу үчүн --force кошуңуз
cli-archive-rate-next = Рейтингдерди жаңыртуу үчүн: { $toguz } rating apply --all
cli-archive-waiting = бир адам болушу мүмкүн жуптар: { $count }; караңыз: { $toguz } archive doubts
cli-archive-doubts-note = Жуптун эки номерин «{ $toguz } archive same» же «{ $toguz } archive different» буйругуна бериңиз.
