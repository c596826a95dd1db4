sum_key(sum_cages).
