### Model-translated from locales/en.

demo-event = Кубок Наурыза
demo-swiss = Классический опен
demo-swiss-clock = по 60 минут каждому
demo-blitz = Блиц мастеров
demo-teams = Командный кубок регионов
demo-practice = Учебный рапид
demo-main-prize = Общий зачёт
demo-girls = Девушки
demo-under = До { $age ->
        [one] { $age } года
        [few] { $age } лет
       *[other] { $age } лет
    }

log-demo = Создан пример соревнования
demo-not-ours = в { $path } есть данные, не относящиеся к примеру
demo-not-ours-hint = укажите для примера другую папку
