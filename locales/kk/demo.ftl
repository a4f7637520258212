### Model-translated from locales/en.

demo-event = Наурыз кубогы
demo-swiss = Ашық классика
demo-swiss-clock = әр ойыншыға 60 минут
demo-blitz = Блиц шеберлері
demo-teams = Өңірлердің командалық кубогы
demo-practice = Жаттығу рапиді
demo-main-prize = Жалпы есеп
demo-girls = Қыздар
demo-under = { $age } жасқа дейін

log-demo = Үлгі жарыс құрылды
demo-not-ours = { $path } ішінде demo жасамаған нәрсе бар
demo-not-ours-hint = demo үшін басқа бума көрсетіңіз
