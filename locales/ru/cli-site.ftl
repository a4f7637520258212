cli-site-print-no-address-hint = укажите его так: --address example.org/cup
cli-site-past-left-out = Прошедших турниров без своих страниц: { $count }. Чтобы опубликовать их, добавьте --all.
