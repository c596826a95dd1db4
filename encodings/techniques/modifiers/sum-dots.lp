first_dot_sum(First) :- First = #min { Sum : dot_sum(Sum) }.
dot_sums_up_to(First, First) :- first_dot_sum(First).
dot_sums_up_to(Next, words(Words, "or", Next)) :- dot_sums_up_to(Sum, Words), Next = #min { More : dot_sum(More), More > Sum }, dot_sum(Next).
dot_sum_words(Words) :- dot_sums_up_to(Sum, Words), Other <= Sum : dot_sum(Other).
fits_words(sum_dots, words("digits with a dot between them add up to", Words)) :- dot_sum_words(Words).
fits_words(no_mark(sum_dots), words("neighbours with no dot do not add up to", Words)) :- dot_sum_words(Words).
