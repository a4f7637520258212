cli-site-print-no-address-hint = укажите его так: --address example.org/cup
cli-site-past-left-out = Прошедших турниров без своих страниц: { $count }. Чтобы опубликовать их, добавьте --all.
site-then-failed = сайт опубликован, но команда «{ $command }» не выполнена: { $cause }
site-then-failed-hint = проверьте команду и подключение к интернету
