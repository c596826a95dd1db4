machine_words(Line, words("a split line falls into pieces that each add up to", Total)) :- claim(split_lines, Line), split_total(Total).
