### Model-translated from locales/en.

demo-event = Pohár Nauryz
demo-swiss = Klasický open
demo-swiss-clock = 60 minut na hráče
demo-blitz = Bleskovka mistrů
demo-teams = Pohár družstev
demo-practice = Cvičný rapid
demo-main-prize = Celkové pořadí
demo-girls = Dívky
demo-under = Do { $age } let
log-demo = Vytvořena ukázková akce
demo-not-ours = složka { $path } obsahuje něco, co ukázka nevytvořila
demo-not-ours-hint = zadejte pro ukázku jinou složku
