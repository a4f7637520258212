cli-site-print-no-address-hint = оны --address example.org/cup түрінде беріңіз
cli-site-past-left-out = Жеке беттері жоқ өткен турнирлер: { $count }. Оларды жариялау үшін --all қосыңыз.
site-then-failed = сайт жарияланды, бірақ «{ $command }» пәрмені орындалмады: { $cause }
site-then-failed-hint = пәрменді және интернет байланысын тексеріңіз
