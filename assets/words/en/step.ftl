### The Tutor's reasoning.

# A link of a chain, after the number of its arrow.
step-numbered = ({ $number }) { $sentence }
