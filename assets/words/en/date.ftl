### Dates. Months count from January, and weekdays from Monday.

date-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
date-weekday =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
date-weekday-short =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }

date-month-and-year = { date-month } { $year }
date-day = { date-weekday }, { $day } { date-month }
# $time is on the 24-hour clock, such as 09:05.
date-and-time = { $day } { date-month } { $year }, { $time }
