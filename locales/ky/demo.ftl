### Model-translated from locales/en.

demo-event = Нооруз кубогу
demo-swiss = Ачык классика
demo-swiss-clock = ар бир оюнчуга 60 мүнөттөн
demo-blitz = Блиц чеберлери
demo-teams = Аймактардын командалык кубогу
demo-practice = Машыгуу рапиди
demo-main-prize = Жалпы эсеп
demo-girls = Кыздар
demo-under = { $age } жашка чейинкилер

log-demo = Үлгү мелдеш түзүлдү
demo-not-ours = { $path } ичинде демо түзбөгөн нерсе бар
demo-not-ours-hint = демо үчүн башка папканы көрсөтүңүз
