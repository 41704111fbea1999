### The names of the techniques, and of the families that they are listed in.

## Singles

technique-family-singles = Singles
technique-full-house = Full House
technique-hidden-single = Hidden Single
technique-naked-single = Naked Single

## Box and line

technique-family-box-and-line = Box and line
technique-direct-pointing = Direct Pointing
technique-direct-claiming = Direct Claiming
technique-pointing = Pointing
technique-claiming = Claiming

## Sets

technique-family-sets = Sets
technique-direct-hidden-pair = Direct Hidden Pair
technique-direct-hidden-triple = Direct Hidden Triple
technique-locked-pair = Locked Pair
technique-naked-pair = Naked Pair
technique-hidden-pair = Hidden Pair
technique-locked-triple = Locked Triple
technique-naked-triple = Naked Triple
technique-hidden-triple = Hidden Triple
technique-naked-quad = Naked Quad
technique-hidden-quad = Hidden Quad
technique-sue-de-coq = Sue de Coq
technique-aligned-pair = Aligned Pair
technique-aligned-triple = Aligned Triple

## Fish

technique-family-fish = Fish
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-jellyfish = Jellyfish
technique-finned-x-wing = Finned X-Wing
technique-sashimi-x-wing = Sashimi X-Wing
technique-finned-swordfish = Finned Swordfish
technique-sashimi-swordfish = Sashimi Swordfish
technique-finned-jellyfish = Finned Jellyfish
technique-sashimi-jellyfish = Sashimi Jellyfish
technique-siamese-fish = Siamese Fish
technique-franken-fish = Franken Fish
technique-mutant-fish = Mutant Fish

## One digit

technique-family-one-digit = One digit
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-String Kite
technique-turbot-fish = Turbot Fish
technique-empty-rectangle = Empty Rectangle
technique-dual-kite = Dual Two-String Kite
technique-dual-empty-rectangle = Dual Empty Rectangle
technique-simple-colouring = Simple Colouring
technique-multi-colouring = Multi-Colouring
technique-template = Template

## Wings

technique-family-wings = Wings
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing

## Uniqueness

technique-family-uniqueness = Uniqueness
technique-unique-rectangle-1 = Unique Rectangle 1
technique-unique-rectangle-2 = Unique Rectangle 2
technique-unique-rectangle-3 = Unique Rectangle 3
technique-unique-rectangle-4 = Unique Rectangle 4
technique-unique-loop = Unique Loop
technique-unique-rectangle-5 = Unique Rectangle 5
technique-unique-rectangle-6 = Unique Rectangle 6
technique-hidden-rectangle = Hidden Rectangle
technique-avoidable-rectangle = Avoidable Rectangle
technique-bug-1 = BUG 1
technique-bug-2 = BUG 2
technique-bug-4 = BUG 4
technique-bug-3 = BUG 3

## Chains

technique-family-chains = Chains
technique-remote-pair = Remote Pair
technique-xy-chain = XY-Chain
technique-x-cycle = X-Cycle
technique-y-cycle = Y-Cycle
technique-x-chain = X-Chain
technique-aic-loop = Alternating Loop
technique-aic = Alternating Chain
technique-grouped-aic = Grouped Chain
technique-als-aic = Chain with Almost Locked Sets

## Almost locked sets

technique-family-almost-locked-sets = Almost locked sets
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = ALS Chain
technique-death-blossom = Death Blossom

## Forcing chains

technique-family-forcing-chains = Forcing chains
technique-nishio = Nishio
technique-cell-forcing-chain = Cell Forcing Chain
technique-house-forcing-chain = House Forcing Chain
technique-dynamic-chain = Dynamic Chain
technique-dynamic-chain-plus = Dynamic Chain Plus
technique-nested-chain = Nested Chain

## Variants

technique-family-variants = Variants
technique-last-cell = Last Cell
technique-cage-combination = Cage Combination
technique-partners = Partners
technique-thermo-bounds = Thermometer Bounds
technique-required-digit = Required Digit
technique-sum-bounds = Sum Bounds
technique-rule-of-45 = Rule of 45
technique-line-digits = Digits That Fit
technique-seen-places = Seen Places
technique-outside-clue = Outside Clue
technique-law-of-leftovers = Law of Leftovers
technique-supposition = Supposition
technique-supposition-with-cases = Supposition with Cases

## Ratings

# $text is what was typed, in its quotes.
technique-bad-rating = { $text } is not a rating: write one such as 4.2, up to 25.5
