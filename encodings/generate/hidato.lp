%* genre
generate: {min: 4, max: 10, density: [0.3, 0.45]}
*%
