// The words with which sites name what a link does, in lower case and without accents.

const oneOf = (...lists: string[]): string => `(?:${lists.join("|")})`;

const SIGNS_OUT = oneOf(
  "(?:log|sign) ?(?:me )?(?:out|off)|end session|abmelden|ausloggen|(?:se |me )?deconnecter|deconnexion",
  "cerrar (?:la )?sesion|terminar sessao|disconnetti|uitloggen|afmelden|logga ut|logg ut|log ud|kirjaudu ulos",
  "wyloguj|odhlasit|c[ıi]k[ıi]s yap|đang xuat|تسجيل الخروج",
);

const DELETES = oneOf(
  SIGNS_OUT,
  "delete|remove|destroy|erase|trash|purge|revoke|unsubscribe|deactivate|(?:move|send) to (?:the )?(?:trash|bin)",
  "loe?schen|entfernen|supprimer|effacer|eliminar|borrar|suprimir|excluir|apagar|deletar|elimina|eliminare|cancella",
  "rimuovi|verwijder(?:en)?|radera|ta bort|slett?|fjern|poista|usun|skasuj|smazat|odstranit|torles|sterge|hapus",
  "удалить|стереть|видалити|διαγραφη|حذف|מחק|מחיקה",
);

/** Besides those, words that may also name a page, or be another language's. */
const DESTROYS = oneOf(
  DELETES,
  "del|rm|wipe|discard|disable|terminate|uninstall|unpublish|unlink|disconnect|cancel|reset|clear|empty|leave",
  "flush|regenerate|rebuild|reindex|impersonate|(?:log|sign) ?in as|exit|void",
  "close (?:my )?account|leeren|verwerfen|kundigen|stornieren|widerrufen|deaktivieren|abbestellen|(?:in den )?papierkorb",
  "retirer|vider|annuler|resilier|desactiver|(?:se )?desabonner|(?:mettre a la )?corbeille",
  "quitar|vaciar|cancelar|desactivar|darse de baja|papelera|desconectar|salir|sair|remover",
  "svuota|annulla|cestina|esci|opzeggen|annuleren|sil|kald[ıi]r|c[ıi]k[ıi]s|keluar|xoa",
  "удаление|очистить|отменить|отписаться|выити|выход|виити",
);

/** These are as often nouns, so they count only for an address that names a record. */
const CHANGES = oneOf(
  "archive|unarchive|restore|revert|undo|approve|reject|accept|decline|publish|enable|activate|toggle|mark|close|reopen",
  "(?:un)?(?:block|ban|follow|like|lock|pin|star|hide|mute)|(?:up|down)?vote|subscribe|dismiss|suspend|kick|drop",
  "retry|rerun|promote|demote|make|grant|rotate|renew|transfer|merge|assign|sync",
  "kill|stop|restart|resend|send|pay|refund|duplicate|add to (?:cart|basket)|archivieren|archiver|archivar",
);

/** These scripts put no space after a word. */
const UNSPACED =
  /(削除|消去|退会|解約|ログアウト|サインアウト|删除|刪除|移除|清空|注销|註銷|退出|登出|삭제|탈퇴|로그아웃|ลบ|ออกจากระบบ)/u;
const UNSPACED_TOPIC = /方法|について|とは|如何|怎么|怎樣|为什么|방법|วิธี/u;
const SYMBOL = /^[×✕✖✗✘❌⌫x]$|🗑/iu;

const LEADS = new RegExp(`^(?:(?:yes|permanently|really|force|quick|bulk|batch|do|confirm) )?${DESTROYS}(?: |$)`, "u");
const ENDS = new RegExp(` ${DESTROYS}$`, "u");
const HOLDS = new RegExp(`(?:^| )(?:${DESTROYS}|bin|trashcan|xmark|times)(?: |$)`, "u");
const IS_VERB = new RegExp(`^${DELETES}$`, "u");
const IS_SIGN_OUT = new RegExp(`^${SIGNS_OUT}$`, "u");
const LEADS_CHANGE = new RegExp(`^${CHANGES}(?: |$)`, "u");
const TOPIC = new RegExp(
  `^${
    oneOf(
      "how|why|what|when|can|should|about|guide|learn",
      "wie|warum|comment (?!delete|remove)\\S+|pourquoi|como|por que|come|hoe|jak|как",
    )
  } `,
  "u",
);

const SHORT_WORDS = 4;

/** `deleteNote`, `delete_note` and "Delete note!" all become `delete note`. */
export const plain = (text: string): string =>
  text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").normalize("NFKD").replace(/[\u0300-\u036f]/g, "").normalize("NFC")
    .toLowerCase().replace(/[^\p{L}\p{N}\p{M}]+/gu, " ").trim();

const isShort = (words: string): boolean => words.split(" ").length <= SHORT_WORDS;

/** Whether words name a subject, as "How to delete a note" does. */
export const isTopic = (text: string): boolean => TOPIC.test(plain(text)) || UNSPACED_TOPIC.test(text);

/** Whether words are an order to destroy something, or to sign out. Some languages put the verb last. */
export function destroys(text: string): boolean {
  if (isTopic(text)) return false;
  const words = plain(text);
  return SYMBOL.test(text.replace(/[[\]()\ufe0f]/gu, "")) || LEADS.test(words) ||
    (isShort(words) && (ENDS.test(words) || UNSPACED.test(words)));
}

export const changes = (text: string): boolean => isShort(plain(text)) && LEADS_CHANGE.test(plain(text));
export const isVerb = (text: string): boolean => IS_VERB.test(plain(text));
export const isSignOut = (text: string): boolean => IS_SIGN_OUT.test(plain(text));
export const picturesHarm = (icon: string): boolean => HOLDS.test(plain(icon));
