#include "../lib/digit/courses.lp".

% The state is the sum so far and, after the great digit, what the others still lack of it.
course(Dot, quad_sum, "around a black dot, one digit is the sum of the others") :- claim(quad_sums, Dot).
quad_sum_state(0..Top, before; 0..Top, after) :- top_digit(Top).
course_begins(quad_sum, (0, before)).
course_goes(quad_sum, (Sum, before), Digit, (Sum + Digit, before)) :- quad_sum_state(Sum, before), digit(Digit), quad_sum_state(Sum + Digit, before).
course_goes(quad_sum, (Sum, before), Digit, (Digit - Sum, after)) :- quad_sum_state(Sum, before), digit(Digit), Digit >= Sum.
course_goes(quad_sum, (Rest, after), Digit, (Rest - Digit, after)) :- quad_sum_state(Rest, after), digit(Digit), Digit <= Rest.
course_ends(quad_sum, (0, after)).
