pair_operation(pair_sums, "add up to"; pair_differences, "differ by"; pair_products, "multiply to").
value_words(Key, Number, words("the two digits at the mark", Words, Number)) :- tabled(_, Key, Number), pair_operation(Key, Words).
value_words(pair_ratios, (One, Two), words("the two digits at the mark are in the ratio", One, "to", Two)) :- tabled(_, pair_ratios, (One, Two)).
