%* genre
title: Product Killer
aliases: [Multiplication Killer]
rules: The digits in a dashed cage multiply to the small number in its corner, if it has one. They may repeat in a cage.
modifies: sudoku
needs: [digits]
boards: any
keys:
  product_cages: {place: area, value: product, draw: cage, noun: product cage, about: "areas with their products, or ? for none"}
*%

#include "../lib/clue/cages.lp".
#include "../lib/clue/products.lp".

% The digits of a cage multiply to its number.
uses(product_cages, multiplies_to).
true_clue(Cage, Product) :- claim(product_cages, Cage, Product), multiplies_to(Cage, Product).

%gpasp #include "../generate/product-killer.lp".
