// Draws the demos' pixel font, in capitals five pixels high, as a BMFont.
import { writeFile } from './files.mjs';
import { Picture } from './demo_picture.mjs';

// A character, then its rows.
const GLYPHS = `
A .##. #..# #### #..# #..#
B ###. #..# ###. #..# ###.
C .### #... #... #... .###
D ###. #..# #..# #..# ###.
E #### #... ###. #... ####
F #### #... ###. #... #...
G .### #... #.## #..# .###
H #..# #..# #### #..# #..#
I ### .#. .#. .#. ###
J ...# ...# ...# #..# .##.
K #..# #.#. ##.. #.#. #..#
L #... #... #... #... ####
M #...# ##.## #.#.# #...# #...#
N #..# ##.# #.## #..# #..#
O .##. #..# #..# #..# .##.
P ###. #..# ###. #... #...
Q .##. #..# #..# #.#. .#.#
R ###. #..# ###. #.#. #..#
S .### #... .##. ...# ###.
T ##### ..#.. ..#.. ..#.. ..#..
U #..# #..# #..# #..# .##.
V #...# #...# .#.#. .#.#. ..#..
W #...# #...# #.#.# ##.## #...#
X #...# .#.#. ..#.. .#.#. #...#
Y #...# .#.#. ..#.. ..#.. ..#..
Z #### ...# .##. #... ####
0 .##. #.## ##.# #..# .##.
1 ..#. .##. ..#. ..#. .###
2 ###. ...# .##. #... ####
3 ###. ...# .##. ...# ###.
4 #..# #..# #### ...# ...#
5 #### #... ###. ...# ###.
6 .##. #... ###. #..# .##.
7 #### ...# ..#. .#.. .#..
8 .##. #..# .##. #..# .##.
9 .##. #..# .### ...# .##.
. . . . . #
, .. .. .. .. .# #.
: . # . # .
; .. .# .. .# #.
! # # # . #
? ###. ...# .##. .... .#..
' # #
" #.# #.#
- ... ... ###
+ ... .#. ### .#.
= ... ### ... ###
_ ... ... ... ... ###
* ... #.# .#. #.#
/ ..# ..# .#. #.. #..
| # # # # #
( .# #. #. #. .#
) #. .# .# .# #.
[ ## #. #. #. ##
] ## .# .# .# ##
< ..# .#. #.. .#. ..#
> #.. .#. ..# .#. #..
% ##..# ##.#. ..#.. .#.## #..##
`;
const LINE = 8;
const glyphs = [
  [' ', '..'],
  ...GLYPHS.trim()
    .split('\n')
    .map((line) => [line[0], line.slice(2)]),
];
const page = new Picture(glyphs.length * LINE, LINE);
const entries = glyphs.flatMap(([character, art], index) => {
  page.stamp(index * LINE + 1, 1, art, { '#': 'ffffff' });
  const width = art.split(' ')[0].length;
  const place = `x=${index * LINE + 1} y=0 width=${width} height=${LINE} xoffset=0 yoffset=0 xadvance=${width + 1}`;
  const codes = new Set([character, character.toLowerCase()].map((text) => text.charCodeAt(0)));
  return [...codes].map((code) => `char id=${code} ${place} page=0 chnl=15`);
});
page.save('scenes/art/font.png');
writeFile(
  'scenes/art/font.fnt',
  `info face="Demo" size=${LINE} unicode=1
common lineHeight=${LINE} base=6 scaleW=${page.width} scaleH=${LINE} pages=1 packed=0
page id=0 file="font.png"
chars count=${entries.length}
${entries.join('\n')}
`,
);
