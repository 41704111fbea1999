### Slow work, beside its progress bar.

job-reading = Reading
job-reading-puzzles = Reading: { $count } puzzles
job-dealing = Dealing
job-dealing-tried = Dealing: { $tries } tried
job-dealing-sparsest = Dealing: { $tries } tried, { $givens } givens so far
job-exercise = Finding a position
job-checking = Checking
job-solving = Solving
job-solving-step = Solving: step { $number }
job-looking-back = Looking back
job-tutor = The Tutor is thinking
job-analyzing = Analyzing
job-counting = Counting solutions
job-making-unique = Making it unique
job-making-minimal = Making it minimal
job-pdf = Making the PDF
job-pdf-puzzle = Puzzle { $number } of { $count }

## When it does not come to its end. $cause comes from the operating system.

job-cancelled = Cancelled
job-not-started = Cannot start that work: { $cause }
job-panicked = Internal Error
job-panicked-text = That work failed by a fault in the program. Your game is safe.
