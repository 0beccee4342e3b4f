// Draws the game's sprites. A sheet has its frames side by side.
import { Picture } from './demo_picture.mjs';

const PALETTE = {
  k: '161426', // outline
  w: 'f4f6ff', // suit
  s: 'aab4d4',
  d: '636c94',
  o: 'ff8a2b', // trim
  r: 'c8432f',
  v: '1b3a66', // visor
  c: '58d8ff',
  y: 'ffd75e',
  t: 'd69a55', // wood
  b: '9c6234',
  n: '5c3620',
  g: '6fd06a', // plants
  e: '2f8a5b',
};

/** Saves frames of text art, each inside a dark outline unless `outlined` is false. */
function sheet(name, frames, { outlined = true } = {}) {
  const grids = frames.map((art) => art.trim().split(/\s+/));
  const margin = Number(outlined);
  const [width, height] = [grids[0][0].length + margin * 2, grids[0].length + margin * 2];
  const picture = new Picture(width * frames.length, height);
  grids.forEach((rows, frame) => {
    const at = (x, y) => PALETTE[rows[y - margin]?.[x - margin]];
    const touches = (x, y) => outlined && (at(x - 1, y) || at(x + 1, y) || at(x, y - 1) || at(x, y + 1));
    picture.paint(frame * width, 0, width, height, (x, y) => at(x, y) ?? (touches(x, y) && PALETTE.k));
  });
  picture.save(`scenes/game/art/${name}.png`);
}

const BODY = `
  ...swwww..
  ..swwwwww.
  ..swvvvcv.
  ..swvvvvc.
  .osswvvvw.
  oordsssd..
  oorswwwo..
  rrrswwww..
  .d.sooor..`;
const LEGS = {
  stand: '...sw.sw.. ...sw.sw.. ...dd.dd..',
  stride: '...sw.sw.. ..sw...sw. ..dd...dd.',
  pass: '...swsw... ...dsww... .....dd...',
  reach: '...ww.ss.. ..ww...sd. ..dd......',
  land: '....wws... ....wdd... ....dd....',
  fly: '...sw.sw.. ..sw..dd.. ..dd......',
  kick: '..ssw.sw.. .dss..sw.. .d....dd..',
  glide: '...swsw... ..swsw.... ..dddd....',
};
sheet(
  'astronaut',
  Object.values(LEGS).map((legs) => `${BODY} ${legs}`),
);
sheet('tool', ['swwdoooc ....dr..']);
sheet('bomb', ['..yy.. .dddd. dsdddv dddddv ddddvv .vvvv.', '..ww.. .oooo. owooor ooooor oooorr .rrrr.']);
sheet('gem', ['.ww. wwws swsd .sd.']);
sheet('crate', [
  `stttttttts tnnnnnnnnb tnttbbbbnb tnbttbbbnb tnbbttbbnb tnbbbttbnb tnbbbbttnb tnbbbbbtnb tnnnnnnnnb sbbbbbbbbd`,
]);
// Grey, since each lamp is tinted to its light's colour.
sheet('lamp', [
  '....w.... ...wws... ...wws... ...wws..w w..wws.ws ws.wsd.ws wsdwsdwsd .sdwsdsd. .sdssdsd.',
  '......... ..wwww... .wwswww.. wwwwwsws. ssssssss. ...sd.... ...sd.www ...sd.sss ..ssd..d.',
]);
sheet(
  'plants',
  [
    '........ ........ ........ ....g... .g..g... .g.ge..g .eg.e.ge ..e.e.e.',
    '........ ..y..... .yoy.... ..e...c. ..eg.cwc .ge...e. ..e..ge. ..e...e.',
    '...g.... ..ge.g.. g..e.eg. eg.ege.. .e.ee..g .eg.e.ge ..e.ege. ..eeee..',
    '........ ........ ...s.... ...s.... ..ssd... ..ssd.s. .sssd.sd .ssddssd',
  ],
  { outlined: false },
);
sheet('lander', [
  `
  ..........y...........
  ..........d...........
  ........swwwww........
  ......sswwwwwwww......
  .....sswwvvvvwwww.....
  ....sswwvvvccvwwww....
  ....sswwvvvvcvwwww....
  ...dsswwvvvvvvwwwws...
  ...dsswwwvvvvwwwwws...
  ...dssswwwwwwwwwwws...
  ...rrroooooooooooor...
  ...dssswwwwwwwwwwws...
  ..ddddddddddddddddds..
  ..bttyytyyyytyyyyytb..
  ..bttyytyyyytyyyyytb..
  ..nbbttbttttbtttttbn..
  ..s.d....dssd....d.s..
  .s.d....dssssd....d.s.
  .sd................ds.
  .s..................s.
  sss................sss`,
]);
sheet('crosshair', ['..w.. ..... w...w ..... ..w..']);

/** A soft disc for the lights, drawn in a few bands to suit the pixel art. */
const band = (x, y) => Math.round(Math.max(0, 1 - Math.hypot(x - 63.5, y - 63.5) / 64) ** 1.5 * 51) * 5;
new Picture(128, 128)
  .paint(0, 0, 128, 128, (x, y) => `ffffff${band(x, y).toString(16).padStart(2, '0')}`)
  .save('scenes/game/art/light.png');
sheet('puff', ['..wwww.. .wwwwww. wwwwwwww wwwwwwww wwwwwwww wwwwwwww .wwwwww. ..wwww..'], { outlined: false });
sheet('bubble', ['.w. w.w .w.'], { outlined: false });

const DROP =
  '.....cc..... .....cc..... ....cccc.... ...cccccc... ..ccwccccc.. ..cwcccccc.. .ccwcccccvc. .ccccccccvc. .ccccccccvc. ..ccccvvvc.. ...cccccc...  ............';
const icon = DROP.split(/\s+/);
new Picture(128, 128)
  .paint(0, 0, 128, 128, (x, y) => PALETTE[icon[(y >> 3) - 2]?.[(x >> 3) - 2]] ?? PALETTE.k)
  .save('scenes/art/icon.png');
