cli-site-print-no-address-hint = аны --address example.org/cup түрүндө бериңиз
cli-site-past-left-out = Өз барактары жок өткөн турнирлер: { $count }. Аларды жарыялоо үчүн --all кошуңуз.
site-then-failed = сайт жарыяланды, бирок «{ $command }» буйругу аткарылган жок: { $cause }
site-then-failed-hint = буйрукту жана интернет байланышын текшериңиз
