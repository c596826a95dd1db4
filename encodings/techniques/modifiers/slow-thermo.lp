fits_words(slow_thermometers, "from the bulb of a slow thermometer on, no digit is less than the one before").
