% Sums by running thresholds, so that bounds pass between the cells and their sum, and from one sum to another.
% An empty cell adds nothing, and digits may repeat.
% In:  addend(Sum, Place, Cell), one at each place; total_limit(Sum, Limit), the one greatest threshold of interest.
% Out: total_reaches(Sum, Total), from 0 to the limit.

#include "long_sums.lp".
#include "order.lp".

#defined addend/3.

% A line of a Latin square has a known sum. Where a sum takes most of one, the rest of it is subtracted instead.
addend_visits(Sum, Cell, Visits) :- addend(Sum, _, Cell), Visits = { addend(Sum, Place, Cell) }.
total_row(Sum, Row) :- latin_digits, addend(Sum, _, (Row, _)), top_digit(Top), Top/2 + 2 { addend_visits(Sum, (Row, _), _) }.
total_column(Sum, Column) :- latin_digits, addend(Sum, _, (_, Column)), top_digit(Top),
    Top/2 + 2 { addend_visits(Sum, (Row, Column), _) : not total_row(Sum, Row) }.
total_cell(Sum, Cell) :- addend(Sum, _, Cell).
total_cell(Sum, (Row, 1..Top)) :- total_row(Sum, Row), top_digit(Top).
total_cell(Sum, (1..Top, Column)) :- total_column(Sum, Column), top_digit(Top).
total_weight(Sum, (Row, Column), Weight) :- total_cell(Sum, (Row, Column)), Weight = #sum {
    Visits : addend_visits(Sum, (Row, Column), Visits); -1, row : total_row(Sum, Row); -1, column : total_column(Sum, Column) }.

% To subtract a digit is to add what it lacks of the greatest, and to start so much lower.
total_term(Sum, (Cell, 1..Weight), plus(Cell)) :- total_weight(Sum, Cell, Weight).
total_term(Sum, (Cell, 1..-Weight), lack(Cell)) :- total_weight(Sum, Cell, Weight).
total_start(Sum, (Rows + Columns) * Top * (Top+1) / 2 - Lacks * Top) :- total_limit(Sum, _), top_digit(Top),
    Rows = { total_row(Sum, _) }, Columns = { total_column(Sum, _) }, Lacks = { total_term(Sum, _, lack(_)) }.
total_step(Sum, Index, Term) :- total_term(Sum, Rank, Term), Index = { total_term(Sum, Earlier, _) : Earlier <= Rank }.

term_reaches(Term, 0) :- total_term(_, _, Term).
term_reaches(plus(Cell), Digit) :- total_term(_, _, plus(Cell)), at_least(Cell, Digit).
term_reaches(lack(Cell), Top+1-Digit) :- total_term(_, _, lack(Cell)), top_digit(Top), Digit = 2..Top, not at_least(Cell, Digit).
term_span(Term, Least, Top) :- total_term(_, _, Term), Term = plus(_), least_digit(Least), top_digit(Top), no_empty_cell.
term_span(Term, 0, Top) :- total_term(_, _, Term), Term = plus(_), top_digit(Top), not no_empty_cell.
term_span(Term, 0, Top-1) :- total_term(_, _, Term), Term = lack(_), top_digit(Top).
total_span(Sum, 0, Start, Start) :- total_start(Sum, Start).
total_span(Sum, Index, Least + Low, Most + High) :-
    total_span(Sum, Index-1, Least, Most), total_step(Sum, Index, Term), term_span(Term, Low, High).

% The grid leaves no freedom in this choice. It solves twice as fast as thresholds that rules derive.
running_total(Sum, Index, Start..Least) :- total_span(Sum, Index, Least, _), total_start(Sum, Start).
{ running_total(Sum, Index, Total) } :-
    total_span(Sum, Index, Least, Most), total_limit(Sum, Limit), Total = Least+1..Most, Total <= Limit.

% A sum is neither less nor more than its digits add up to.
:- total_step(Sum, Index, Term), running_total(Sum, Index-1, Before), term_reaches(Term, Part),
   total_limit(Sum, Limit), Before + Part <= Limit, not running_total(Sum, Index, Before + Part).
:- total_step(Sum, Index, Term), running_total(Sum, Index, Total), total_start(Sum, Start), term_span(Term, Low, High),
   Part = Low..High, Total - Part > Start, not term_reaches(Term, Part+1), not running_total(Sum, Index-1, Total - Part).

total_reaches(Sum, Total) :- total_start(Sum, Start), total_limit(Sum, Limit), Total = 0..Start, Total <= Limit.
total_reaches(Sum, Total) :- total_span(Sum, Index, _, _), not total_step(Sum, Index+1, _),
    running_total(Sum, Index, Total), total_limit(Sum, Limit), 0 <= Total <= Limit.

long_summand(Sum, Cell) :- addend(Sum, _, Cell), Visits = 1 : addend_visits(Sum, _, Visits).
sum_floor(Sum, Total) :- long_sum(Sum), total_reaches(Sum, Total).
sum_ceiling(Sum, Total-1) :- long_sum(Sum), total_limit(Sum, Limit), Total = 1..Limit, not total_reaches(Sum, Total).
