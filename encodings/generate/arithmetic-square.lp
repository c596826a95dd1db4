%* genre
generate: {min: 2, max: 3, always: [right, bottom], never: [grid]}
*%

#program layout.

% Each pair has one operation. All four occur, none more than four times, and division only once or twice.
operation(plus; minus; times; divide).
1 { marked((Cell, Other), Operation) : operation(Operation) } 1 :- beside(Cell, Other).
:- operation(Operation), area(Area), Area > 6, not marked(_, Operation).
:- operation(Operation), 5 { marked(Pair, Operation) }.
:- 3 { marked(Pair, divide) }.

#program generate.

% Every line has a result, which is whole and has at most two digits.
:- sight(Line), not reads(Line, _).
:- reads(Line, Total), sight(Line), |Total| > 99.
