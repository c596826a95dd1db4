mathrax_words(add, "add up to"; subtract, "differ by"; multiply, "multiply to"; divide, "have the quotient").
value_words(mathrax, (Result, Operation, none), words("opposite digits at the circle", Words, Result)) :-
    tabled(_, mathrax, (Result, Operation, none)), mathrax_words(Operation, Words).
value_words(mathrax, (none, none, Parity), words("the digits around the circle are", Parity)) :- Parity = (odd; even).
