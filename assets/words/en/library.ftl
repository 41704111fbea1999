### What only the library says.

library-cancelled = the search was cancelled
