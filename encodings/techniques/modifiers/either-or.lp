value_words(either_digits, Digit, words("one of the two cells at the circle holds its", Digit)) :- tabled(_, either_digits, Digit).
