value-day = den, například 2026-03-21 nebo 21.03.2026
setting-date = Poslední den
setting-date-help = Turnaje se započítávají v pořadí tohoto data. Bez něj rozhoduje rozpis
