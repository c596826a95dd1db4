"""Full sudoku grids with properties that are too rare to draw at random, and ways to vary a grid."""

from rules.drafts import shuffled

# Every digit touches once; the 9x9 grids also have one winning line in every box.
ONE_TOUCH_6 = "634251 251346 365124 412635 526413 143562"
ONE_TOUCH_6_SHARED_CORNER = "635421 214653 463215 152346 341562 526134"
ALL_ROUND_9 = "792536814 318974562 465821379 653792481 149368725 827415936 576243198 234189657 981657243"
ALL_ROUND_9_SHARED_CORNERS = "461239875 579841263 832576941 954763128 386192754 217485639 123658497 798324516 645917382"
HASHTAG_9 = "923874156 674351928 815629743 748165392 369742581 152938674 531487269 286593417 497216835"

# Each of these breaks one rule, in one place.
DIGIT_WITHOUT_TOUCH = "746138925 893256174 251749683 568923741 132874596 974561238 687412359 329685417 415397862"
DIGIT_WITH_TWO_TOUCHES = "813259746 974836251 625741893 568174329 241593687 739628415 156382974 392417568 487965132"
BOX_WITHOUT_WIN = "312785964 658194237 749623581 497218653 126537849 583469712 231876495 965342178 874951326"
BOX_WITH_TWO_ODD_WINS = "452386971 638179245 179254836 863721459 927845613 514693728 791562384 245938167 386417592"
BOX_WITH_ODD_AND_EVEN_WIN = "982764135 763512489 514839276 429671853 356298741 178345962 837126594 691457328 245983617"
ONE_BAD_HASHTAG_LINE = (
    "921873456 643951872 587624139 318297564 769435281 254168793 432589617 195746328 876312945",
    "523648197 786912354 419735862 341869275 862357941 975124683 298473516 137596428 654281739",
    "723485169 956713482 184296753 812964375 347152698 695837241 269571834 531648927 478329516",
    "756849312 389721546 241635897 463592178 927318654 518467923 695273481 832154769 174986235",
)


def parse(text):
    return {(r, c): int(digit) for r, row in enumerate(text.split(), 1) for c, digit in enumerate(row, 1)}


def relabelled(digits, rng):
    labels = shuffled(sorted(set(digits.values())), rng)
    return {cell: labels[digit - 1] for cell, digit in digits.items()}


def with_digits_swapped(digits, first, second):
    return {cell: {first: second, second: first}.get(digit, digit) for cell, digit in digits.items()}


def with_rows_swapped(digits, *pairs):
    source = dict(pairs) | {second: first for first, second in pairs}
    return {(row, column): digits[source.get(row, row), column] for row, column in digits}


def mirrored(digits):
    last = max(digits)[1]
    return {(row, column): digits[row, last + 1 - column] for row, column in digits}


def transposed(digits):
    return {(row, column): digits[column, row] for row, column in digits}
