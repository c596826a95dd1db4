% For the techniques of lib/digit/loose_sums.lp.
either_number(Clue, Number, Number-1, Number+1) :- modified(Clue, Number), printed_number(Clue, Number), Number > 0.
