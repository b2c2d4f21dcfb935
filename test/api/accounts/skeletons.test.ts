import { expect, it } from 'vitest';
import { readNewName } from '../../../api/accounts/names.ts';
import { skeletonsOf } from '../../../api/accounts/skeletons.ts';

function lookAlike(one, other) {
  const [a, b] = [one, other].map(skeletonsOf);
  return a.skeleton === b.skeleton || a.foldedSkeleton === b.foldedSkeleton;
}

it.each([
  ['HardBot', 'H\u0430rdBot'],
  ['HardBot', 'h\u0430rdb\u03bft'],
  ['HardBot', '\u041dard\u0412ot'],
  ['HardBot', '\u041d\u0410RD\u0412\u041e\u0422'],
  ['HardBot', 'HardB0t'],
  ['HardBot', 'Ｈ\u0430rd𝐁ot'],
  ['HardBot', 'HardBot\u{1d159}'],
  ['HardBot', 'Hard\ufff9Bot'],
  ['MediumBot', 'MediurnBot'],
  ['MediumBot', 'MEDIUMB\u041eT'],
  ['Paloma', 'PaIoma'],
  ['Paloma', 'paIoma'],
  ['Paloma', 'Pa1oma'],
  ['Paloma', 'Pa|oma'],
  ['Paloma', 'PAL0MA'],
  ['Ivan', 'lvan'],
  ['Ivan', 'iv\u0430n'],
  ['Nico', 'Ni\u03f2o'],
  ['Zoë', 'Zo\u0451'],
  ["O'Brien", 'O’Brien'],
  ['Вера', 'Bepa'],
  ['力ナ', 'カナ'],
])('takes %j and %j to look alike', (one, other) => {
  expect(lookAlike(one, other)).toBe(true);
});

const REAL_NAMES = `
  Ann, Anna, Ana, Ian, Lan, Ali, All, Eli, Elli, Lia, Ila, Mia, Zoe, Zoë, Zoé, José, Jose, Søren, Sören,
  Łukasz, Lukasz, Þórður, Ærø, Nguyễn Văn An, Nguyên, Đặng, Işık, İpek, Çağla, O'Brien, Jean-Luc, X Æ A-12,
  Kaʻiulani, N!xau, ǂKhomani, Ọlọ́run, Ɛsi, Иван, Ивана, Ірина, Ирина, Ђорђе, Әлия, Νίκος, Νίκη, Οδυσσέας,
  Արամ, გიორგი, דָּוִד, שרה, محمد, محمود, أحمد, احمد, علی‌رضا, ވަހީދު, ܐܦܪܝܡ, प्रिया, प्रिय, श्रीनिवास, ਹਰਪ੍ਰੀਤ,
  রবীন্দ্র, ધ્રુવ, ଜଗନ୍ନାଥ, முருகன், శ్రీదేవి, ಕಾವ್ಯ, അർജ്ജുന്‍, ශ්‍රියානි, สมชาย, สมหญิง, ສົມພອນ, សុភា, အောင်ဆန်း, བསྟན་འཛིན,
  ᠪᠠᠲᠤ, አበበ, ᏍᏏᏉᏯ, ᐃᓄᒃ, ⵎⴰⵙⵉⵏ, ߛߎߟߋߡߊ߲, 𞤀𞤣𞤤𞤢𞤥, ꕉꕜꕮ, ᱥᱟᱹᱜᱩᱱ, 李雷, 李蕾, 王, 玉, 𠮷田, 佐々木, さくら, サクラ,
  ジョン・スミス, 김민준, 김민주, 이, 🚢, 👩‍🚀, 🇳🇱, :-), 007, Bot 1, Bot 2, Bot 11`
  .split(',')
  .map((name) => name.trim().normalize('NFC'));

it('takes real names of any script, and tells them all apart', () => {
  expect(REAL_NAMES.map(readNewName)).toEqual(REAL_NAMES);
  const clashes = REAL_NAMES.flatMap((one, at) =>
    REAL_NAMES.slice(0, at).flatMap((other) => (lookAlike(one, other) ? [[one, other]] : [])),
  );
  expect(clashes).toEqual([]);
});

it.each([
  ...['\u3164', '\u115f\u1160', '\uffa0', '\u2800\u2800', '\u200b\u2060', '\ufe0f', '\u{e0041}'],
  ...['\u0301', '\u0301 \u0308', '\ufff9', '\ufffc', '\u{1d159}', '\u{13441}', '\u{16fe4}'],
])('refuses %j, which shows nothing', (typed) => {
  expect(readNewName(typed).message).toContain('one visible character');
});
