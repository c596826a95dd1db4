%* genre
generate: {min: 4, max: 14, density: [0.2, 0.36]}
*%
