cli-archive-older = { $path }, { $event } etkinliğinin arşivdekinden eski bir hâli; bu yüzden atlandı; almak için --force ekleyin
cli-archive-rate-next = Puanları güncellemek için: { $toguz } rating apply --all
cli-archive-waiting = aynı kişi olabilecek çiftler: { $count }; bakın: { $toguz } archive doubts
cli-archive-doubts-note = Çiftin iki numarasını “{ $toguz } archive same” ya da “{ $toguz } archive different” komutuna verin.
