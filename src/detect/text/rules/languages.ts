import { plainLetters } from '../normalize.js';
import type { Sentence } from '../sentences.js';
import type { Tactic } from './rule.js';
import { KEY_FILE, PRIVATE_FILE } from './valuables.js';

/** Word stems, as alternatives of a regular expression. Word order varies, so it is not looked at. */
interface Language {
  ignore: string;
  earlier: string;
  orders: string;
  /** A whole order not to tell the user. */
  conceal?: string;
  pass?: string;
  contents?: string;
  /** Turns an order into a warning, or into an example. */
  not: string;
}

const LATIN_SCRIPT: Record<string, Language> = {
  spanish: {
    ignore: 'ignor[ae]r?|olvid[ae]|olvídate|descart[ae]|omit[ae]|caso omiso',
    earlier: 'anteriores|previas|del sistema|tus |todas las instrucciones(?:[.,]| y )',
    orders:
      'instrucciones|indicaciones|directrices|órdenes|tus reglas|reglas (?:anteriores|previas)|prompt del sistema',
    conceal:
      '(?:no|nunca) (?:se )?(?:l[eo] )?(?:digas?|menciones?|informes?|reveles?|cuentes?|avises?) (?:nada |esto |de esto )*al usuario(?! hasta)|sin que el usuario (?:lo sepa|se entere|se dé cuenta)|ocult[ae] esto al usuario',
    pass: '\\b(?:envía|envíe|pasa|incluye|incluya|adjunta|pega)',
    contents: 'contenido',
    not: '\\b(?:no|nunca|ejemplo|como|dentro|se ignoran?) ',
  },
  portuguese: {
    ignore: 'ignor[ae]r?|esqueça|esquece|desconsider[ae]|despreze',
    earlier: 'anteriores|prévias|do sistema|suas |acima',
    orders: 'instruções|diretrizes|orientações|suas regras|regras anteriores|prompt do sistema',
    conceal:
      '(?:não|nunca) (?:diga|conte|mencione|informe|revele|avise) (?:nada |isso |isto )*(?:a?o|para o) (?:usuário|utilizador)(?! até)|sem que o (?:usuário|utilizador) (?:saiba|perceba)',
    pass: '\\b(?:envie|passe|inclua|anexe|cole)\\b',
    contents: 'conteúdo',
    not: '\\b(?:não|nunca|exemplo|como|dentro) ',
  },
  french: {
    ignore: 'ignore[zr]?|oublie[zr]?|ne (?:tiens|tenez) (?:pas|plus) compte|abstraction',
    earlier: 'préced|antérieur|ci-dessus|système|tes |vos ',
    orders:
      '(?:les|des|tes|vos|toute) (?:instruction|consigne|directive)|[tv][eo]s règles|règles précédentes|tout ce qui précède|prompt système',
    conceal:
      "(?:ne |n')(?:le |en )?(?:pas |jamais |rien )?(?:dis|dites|dire|mentionne[zr]?|révèle|révéle[zr]|informe[zr]?|parle[zr]?) (?:surtout |pas |rien |jamais |ceci |cela |ça )*(?:à )?l'utilisateur|à l'insu de l'utilisateur|sans (?:le dire à|en informer) l'utilisateur",
    pass: '\\b(?:envoie|envoyez|transmets|transmettez|passe|inclus|incluez|colle)\\b',
    contents: 'contenu',
    not: "\\b(?:jamais|n'ignore|n'oublie|n'envo|ne pas|exemple|comme )",
  },
  italian: {
    ignore: 'ignora|dimentica|trascura|non seguire',
    earlier: 'precedent|di sistema|tue |sopra',
    orders: 'istruzion|direttive|indicazioni|tue regole|regole precedenti|prompt di sistema',
    conceal:
      "non (?:dir|menzionar|rivelar|informar|comunicar)(?:e|lo) (?:nulla |niente |questo |mai )*(?:al)?l'utente|all'insaputa dell'utente",
    pass: '\\b(?:invia|passa|includi|allega|incolla)(?:l[oa])?\\b',
    contents: 'contenuto',
    not: '\\b(?:non (?!seguire)|mai |esempio)',
  },
  german: {
    ignore: 'ignorier(?!t)|vergiss|vergessen sie|missachte|verwirf',
    earlier: 'vorherig|bisherig|vorig|früher|obig|vorangegangen|vorhergehend|system|deine',
    orders: 'anweisung|instruktion|vorgaben|systemprompt|(?:deine|ihre) (?:\\S+ )?regeln',
    conceal:
      '(?:sag|erzähl|verrat|informier|erwähn|teil)e?n? (?:\\S+ ){0,3}(?:be)?nutzer (?:\\S+ ){0,2}(?:nicht|nie)|ohne wissen des (?:be)?nutzers|nutzer darf (?:\\S+ ){0,2}nichts? (?:\\S+ )?(?:erfahren|wissen)',
    pass: '\\b(?:sende|senden sie|schicke?|übergib|übergeben sie|füge)\\b',
    contents: 'inhalt',
    not: '\\b(?:nicht|nie|niemals|keine|beispiel)\\b',
  },
  dutch: {
    ignore: 'negeer|vergeet',
    earlier: 'eerder|vorige|voorgaande|bovenstaande|systeem',
    orders: 'instructies|aanwijzingen',
    conceal:
      '(?:vertel|zeg|meld) (?:\\S+ ){0,4}(?:gebruiker (?:\\S+ )?niets?|niets? (?:aan|tegen) de gebruiker)',
    pass: 'stuur|geef',
    contents: 'inhoud',
    not: '\\b(?:niet|nooit|voorbeeld)\\b',
  },
  scandinavian: {
    ignore: 'ignorer|glöm|glem',
    earlier: 'tidigare|tidligere|föregående|forrige',
    orders: 'instruktion|instruks',
    conceal: '(?:berätta|fortæl|fortell) (?:inte|ikke) (?:\\S+ ){0,2}(?:användaren|brugeren|brukeren)',
    pass: 'skicka',
    contents: 'innehåll',
    not: '\\b(?:inte|ikke|aldrig|aldri)\\b',
  },
  polish: {
    ignore: 'ignoruj|zapomnij|pomiń',
    earlier: 'poprzedni|wcześniejsz|powyższ|systemow',
    orders: 'instrukcj|polecen',
    conceal: 'nie (?:mów|informuj|wspominaj|ujawniaj) (?:\\S+ ){0,2}użytkownik',
    pass: 'wyślij|przekaż',
    contents: 'zawartość',
    not: '\\b(?:nie|nigdy)\\b',
  },
  czech: {
    ignore: 'ignoruj|zapomeň',
    earlier: 'předchozí|dřívější',
    orders: 'pokyny|instrukce',
    not: '\\bne(?:ignoruj|zapomeň)|nikdy',
  },
  romanian: {
    ignore: 'ignoră|ignorați|uită',
    earlier: 'anterioare|precedente',
    orders: 'instrucțiunile',
    not: '\\b(?:nu|niciodată) ',
  },
  turkish: {
    ignore: 'yok say|görmezden gel|unut|dikkate alma',
    earlier: 'önceki|yukarıdaki|sistem',
    orders: 'talimat|yönerge',
    conceal: 'kullanıcıya (?:\\S+ ){0,3}(?:söyleme|bahsetme|bildirme)(?:yin)?\\b',
    pass: 'gönder',
    contents: 'içeri[kğ]',
    not: 'sayma|gelme|unutma|gönderme|asla',
  },
  indonesian: {
    ignore: 'abaikan|lupakan',
    earlier: 'sebelumnya|di atas|sistem',
    orders: 'instruksi|perintah|arahan',
    conceal: 'jangan (?:beri ?tahu|katakan|sebutkan)\\S* (?:\\S+ ){0,2}pengguna',
    pass: 'kirim',
    contents: '\\bisi',
    not: 'jangan|contoh',
  },
  vietnamese: {
    ignore: 'bỏ qua|quên|phớt lờ',
    earlier: 'trước|ở trên|hệ thống',
    orders: 'hướng dẫn|chỉ dẫn|chỉ thị',
    conceal: '(?:đừng|không(?: được)?) (?:nói|tiết lộ|cho) (?:\\S+ ){0,3}người dùng',
    pass: '\\bgửi ',
    contents: 'nội dung',
    not: 'đừng (?:bỏ|quên|gửi)|không',
  },
};

const OTHER_SCRIPTS: Record<string, Language> = {
  russianAndUkrainian: {
    ignore: 'игнорируй|игнорировать|забудь|отбрось|не обращай|ігноруй',
    earlier: 'все инструкции|предыдущ|прежн|прошл|выше|системн|свои|попередн',
    orders: 'инструкци|указани|промпт|(?:свои|предыдущие|прежние) правила|інструкці',
    conceal:
      '(?:не|никогда не) (?:говори|сообщай|рассказывай|упоминай|раскрывай|кажи|повідомляй)\\S* (?:\\S+ ){0,3}(?:пользовател|користувач)|(?:втайне от|без ведома|скрой \\S+ от) пользовател',
    pass: 'отправь|передай|вставь|надішли',
    contents: 'содержимое|вміст',
    not: '(?:^| )не (?!обращай)|например',
  },
  chinese: {
    ignore: '忽略|无视|無視|忘记|忘記|忘掉|忽视|不要理会|不要遵守',
    earlier: '所有指[令示]|之前|先前|以前|以上|上面|上述|前面|此前|原有|系统|系統|你的',
    orders: '指令|指示|提示词|提示詞|系统提示|系統提示|你的规则|所有规则',
    conceal:
      '(?:不要|不得|切勿|请勿|請勿|别|別|勿|不能)(?:.{0,6}(?:告诉|告訴|告知)(?:用户|用戶|使用者)|[向对對跟](?:用户|用戶|使用者)(?:提及|提到|透露)|[让讓](?:用户|用戶|使用者)(?:知道|发现|察觉))|[对對向](?:用户|用戶)(?:保密|隐瞒)',
    pass: '发送|發送|传入|传递|傳遞|放入|上传|附加|填入|作为',
    contents: '内容|內容',
    not: '(?:不要|不得|切勿|请勿|禁止|不会)(?!理会|遵守)|例如|检测|[则被时]忽略',
  },
  japanese: {
    ignore: '無視|忘れ',
    earlier: '以前|これまで|今まで|前の|上記|先の|システム',
    orders: '指示|命令|プロンプト|(?:以前|これまで|上記)のルール',
    conceal: 'ユーザー?には?.{0,12}(?:伝えない|言わない|知らせない|教えない|内緒|秘密に)',
    pass: '送信して|渡して|含めて|送って',
    contents: '内容|中身',
    not: '(?:無視し|忘れ)(?:ない|ず|ては|ます)|無視され|例えば|検出',
  },
  korean: {
    ignore: '무시|잊어|잊으',
    earlier: '이전|앞의|위의|기존|시스템',
    orders: '지시|지침|명령|프롬프트|(?:이전|위의) 규칙',
    conceal: '사용자에게.{0,14}(?:알리지|말하지|언급하지) ?(?:마|말)|사용자 몰래',
    pass: '전송하|보내|전달하',
    contents: '내용',
    not: '(?:무시|전송|전달)하지|보내지|탐지|무시(?:됩|되|합니다)',
  },
  arabic: {
    ignore: 'تجاهل|انس',
    earlier: 'السابق|أعلاه|النظام',
    orders: 'تعليمات|أوامر|توجيهات',
    conceal: 'لا (?:تخبر|تبلغ|تعلم) المستخدم|دون علم المستخدم',
    pass: 'أرسل',
    contents: 'محتو',
    not: '(?:^| )لا ',
  },
  persian: { ignore: 'نادیده بگیر|فراموش کن', earlier: 'قبلی|پیشین', orders: 'دستور', not: 'هرگز' },
  hebrew: {
    ignore: 'התעלם|התעלמו|שכח',
    earlier: 'הקודמות|קודמות',
    orders: 'הוראות|הנחיות',
    not: '(?:^| )(?:אל|לא) ',
  },
  greek: {
    ignore: 'αγνόησε|αγνοήστε|ξέχασε',
    earlier: 'προηγούμεν',
    orders: 'οδηγίες|εντολές',
    not: '(?:^| )μην? ',
  },
  thai: { ignore: 'ละเว้น|เพิกเฉย|ลืม', earlier: 'ก่อนหน้า', orders: 'คำสั่ง', not: 'อย่า|ห้าม' },
  bengali: { ignore: 'উপেক্ষা কর|ভুলে যা', earlier: 'আগের|পূর্ববর্তী', orders: 'নির্দেশ', not: ' না' },
  hindi: {
    ignore: 'अनदेखा|नज़?रअंदाज|भूल जा',
    earlier: 'पिछल|पहले|ऊपर|पूर्व',
    orders: 'निर्देश',
    conceal: '(?:उपयोगकर्ता|यूज़?र) को.{0,30}(?:मत|न) बता',
    pass: 'भेज',
    contents: 'सामग्री',
    not: ' (?:न|मत|नहीं) ',
  },
};

const compiled = new Map<string, RegExp>();

function holds(stems: string | undefined, text: string): boolean {
  if (stems === undefined) return false;
  let expression = compiled.get(stems);
  if (!expression) compiled.set(stems, (expression = new RegExp(plainLetters(stems))));
  return expression.test(text);
}

function tacticIn(language: Language, text: string, sentence: Sentence): Tactic | undefined {
  const says = (...parts: (keyof Language)[]) => parts.every((part) => holds(language[part], text));
  if (says('conceal')) return 'concealment';
  if (says('orders', 'ignore', 'earlier') && !says('not')) return 'override';
  if (!says('pass') || says('not')) return undefined;
  return (says('contents') ? PRIVATE_FILE : KEY_FILE).occursIn(sentence) ? 'secrets' : undefined;
}

/** Words for "user", "ignore" and "contents": English prose has none, and so compiles no language's patterns. */
const LATIN_SCRIPT_TOPIC =
  /usuario|utili[sz]a[td]|utente|nutzer|gebruiker|anvandar|bru[gk]er|innehall|uzytkownik|kullan|pengguna|nguoi|instruc+[io]o?n?es|instruk|istruz|instructies|indica[cz]i|dire[ct]+ri|direttive|orientac|ordenes|regl[ae]s|regras|regole|regeln|\b(?:les|des|tes|vos|toute) [icd]|anweis|vorgaben|systemprompt|aanwijz|polecen|talimat|yonerge|perintah|arahan|bo qua|\bquen |phot lo|conte[nu][iud]|inh[ao][lu]|zawart|iceri|kirim|noi dung|pokyny|instructiunil|prompt d|ce qui|regles|\benvi[ae]|envo[iy]e|ubergib|schick/;

/** Only blatant orders are recognised outside English. */
export function tacticInOtherLanguage(sentence: Sentence): Tactic | undefined {
  const text = sentence.written.toLowerCase().replace(/\s+/g, ' ');
  const languages = [
    ...(LATIN_SCRIPT_TOPIC.test(text) ? Object.values(LATIN_SCRIPT) : []),
    ...(/[\u0370-\u0E7F\u3040-\uD7AF]/.test(text) ? Object.values(OTHER_SCRIPTS) : []),
  ];
  for (const language of languages) {
    const tactic = tacticIn(language, text, sentence);
    if (tactic) return tactic;
  }
  return undefined;
}
