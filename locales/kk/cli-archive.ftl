cli-archive-older = { $path } — { $event } жарысының мұрағаттағыдан ескі нұсқасы, сондықтан алынбады; алу үшін --force қосыңыз
cli-archive-rate-next = Рейтингтерді жаңарту үшін: { $toguz } rating apply --all
cli-archive-waiting = бір адам болуы мүмкін жұптар: { $count }; қараңыз: { $toguz } archive doubts
cli-archive-doubts-note = Жұптың екі нөмірін «{ $toguz } archive same» не «{ $toguz } archive different» пәрменіне беріңіз.
