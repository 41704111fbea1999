### A supposition under a variant's rules, link by link. $name is from clause.ftl, and the rest is as in step.ftl.

suppose-look = Try the marks of { $cell }, one at a time.
suppose-start = Suppose that { $cell } is { $digit }.
suppose-rules-out = That rules { $digit } out of { $cells }.

## Links

suppose-only-digit = Then { $cell } has only { $digit } left.
suppose-only-place = Then the { $digit } of { $house } can go only in { $cell }.
# $facts is a list of the next two messages.
suppose-narrowed = By { $name }, { $facts }.
suppose-can-be = { $cell } must be { $digits }
suppose-cannot-be = { $cells } cannot be { $digits }
suppose-required = Then { $name } needs { $digit } in { $cells }.
suppose-confined = Then the { $digit } of { $house } can go only in { $cells }.

## Contradictions

suppose-no-digit = But that leaves no digit for { $cell }.
suppose-no-place = But that leaves no place for { $digit } in { $house }.
suppose-broken = But the marks that are left cannot satisfy { $name }.

## Cases. $number is such as "2.1", for the first case within the second.

suppose-digits = Now { $cell } is { $digits }: try each.
suppose-places = Now the { $digit } of { $house } is in { $cells }: try each.
suppose-case = Case { $number }: { $cell } is { $digit }.
suppose-case-fails = That was the last choice within case { $number }.
suppose-all-fail = Every case fails.
