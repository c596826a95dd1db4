% The list of a puzzle that has none yet is made of those spare words that are laid.
% Out: choosing_words.

#program generate.

#defined spare_word/1.

choosing_words :- spare_word(_).
word(Word, 1) :- spare_word(Word), word_laid(Word, _, _).
setting(words, entry(1, Word)) :- spare_word(Word), word(Word, 1).
