value-day = a day, such as 2026-03-21 or 21.03.2026
setting-date = Last day
setting-date-help = Tournaments are rated in order of this date. Without it, the timetable tells
