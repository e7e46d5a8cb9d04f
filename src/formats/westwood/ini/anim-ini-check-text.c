/* Lines that the game does not read as their author meant, and fixes that change the text. */

#include <glib/gi18n.h>

#include "formats/westwood/ini/anim-ini-plan.h"
#include "formats/westwood/ini/anim-ini-value.h"

/* A section reports no more than this, since a file that is no INI has a problem on every line. */
#define MAX_PROBLEMS 50

typedef struct
{
  AnimCheck *check;
  const AnimIniSection *section; /* or NULL */
  const AnimRecord *record;      /* its animation, or NULL */
  gboolean extended;
  guint limit;
} Checker;

G_GNUC_PRINTF (5, 6)
static AnimDiagnostic *
report (const Checker *checker,
        const AnimIniLine *line,
        AnimSeverity severity,
        const char *code,
        const char *format,
        ...)
{
  const AnimField *field = checker->record != NULL && line->key != NULL ? line->key->field : NULL;
  g_autofree char *message = NULL;
  AnimDiagnostic *problem;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  problem = anim_check_report (checker->check, severity, code, field, "%s", message);
  problem->file = g_strdup (line->text->path);
  problem->line = line->number;
  return problem;
}

/* The draft's edits go into the text along with the fix, and that text is read afresh. */
static void
apply_fix (AnimDraft *draft, AnimId id, const char *argument)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimIniBacking *backing = anim_ini_backing_of (snapshot);
  g_auto (GStrv) parts = g_strsplit (argument, " ", 4);
  guint order = g_ascii_strtoull (parts[0], NULL, 10);
  AnimIniSpan span = { g_ascii_strtoull (parts[1], NULL, 10),
                       g_ascii_strtoull (parts[2], NULL, 10) };
  const AnimIniText *text = backing != NULL && order < backing->ini->texts->len
                                ? backing->ini->texts->pdata[order]
                                : NULL;
  g_autoptr (GArray) patches = anim_ini_patches_new ();
  g_autoptr (GPtrArray) files = NULL;
  AnimIni *ini;

  if (text == NULL || span.end > text->size ||
      !anim_ini_backing_holds (snapshot, &anim_animation_kind, NULL))
    return;
  anim_ini_patches_add (patches, (AnimIniPatch){ text, span }, parts[3]);
  files = anim_ini_patches_apply (anim_ini_plan (snapshot, patches), backing->ini);
  if ((ini = anim_ini_read_again (backing->ini, files, NULL)) != NULL)
    anim_ini_backing_install (draft, ini, backing->lists);
}

/* Offers to replace @span, of the file that @line is in, with the ASCII @bytes. */
static void
offer_fix (AnimDiagnostic *diagnostic,
           const char *label,
           const AnimIniLine *line,
           AnimIniSpan span,
           const char *bytes)
{
  g_autofree char *argument =
      g_strdup_printf ("%d %u %u %s", line->text->order, span.start, span.end, bytes);

  anim_diagnostic_offer_fix (diagnostic, label, apply_fix, argument);
}

static void
offer_insertion (AnimDiagnostic *problem,
                 const char *label,
                 const AnimIniLine *line,
                 guint32 at,
                 const char *bytes)
{
  offer_fix (problem, label, line, (AnimIniSpan){ at, at }, bytes);
}

static gboolean
owns (const Checker *checker, const AnimField *field)
{
  return checker->record != NULL && field != NULL && anim_record_is_own (checker->record, field);
}

static void
check_lost (const Checker *checker, const AnimIniLine *line)
{
  const AnimIniText *text = line->text;
  const AnimField *field = line->key != NULL ? line->key->field : NULL;

  if (line->kind == ANIM_INI_HEADER && line->number == 1 && text->start > 0)
    offer_insertion (report (checker, line, ANIM_SEVERITY_WARNING, "header-after-bom",
                             _ ("The game misses [%s] and its keys, because the header comes right "
                                "after a byte order mark (BOM)"),
                             line->name),
                     _ ("Move Down a Line"), line, text->start, text->line_end);
  else if (line->kind == ANIM_INI_HEADER ||
           (line->kind == ANIM_INI_ENTRY &&
            !(owns (checker, field) &&
              checker->section->entries[anim_ini_field_index (field)] == NULL)))
    offer_insertion (
        report (checker, line, ANIM_SEVERITY_WARNING, "last-line-lost",
                _ ("The game never reads “%s%s%s”, because the file’s last line has no newline"),
                line->name, line->key != NULL ? "=" : "", line->key != NULL ? line->value : ""),
        _ ("Add a Newline"), line, text->size, text->line_end);
}

static void
check_length (const Checker *checker, const AnimIniLine *line)
{
  if (line->cut)
    report (checker, line, ANIM_SEVERITY_WARNING, "line-too-long",
            _ ("The game reads only the first %d bytes of a line, and loses the rest of this one"),
            ANIM_INI_LINE_BYTES);
  else
    report (checker, line, ANIM_SEVERITY_NOTE, "line-too-long",
            _ ("The game reads only the first %d bytes of a line; here it loses only a comment or "
               "spaces"),
            ANIM_INI_LINE_BYTES);
}

/* Such as a header behind the byte order mark of a file that was pasted in. */
static gboolean
is_hidden_header (const char *line)
{
  const char *c = line;

  while (*c != '\0' && !g_ascii_isgraph (*c))
    c++;
  return c > line && *c == '[';
}

/* Mods are full of banners and remarks with no semicolon, and those do no harm. */
static void
check_stray (const Checker *checker, const AnimIniLine *line)
{
  g_autofree char *word = g_strndup (line->name, strcspn (line->name, " \t:-,0123456789"));
  const char *rest = line->name + strlen (word);
  AnimIniKey key = anim_ini_key_describe (word);

  if (*line->name == '[')
    report (checker, line, ANIM_SEVERITY_WARNING, "line-skipped",
            _ ("“%s” has no closing bracket, so the keys below it belong to the section above"),
            line->name);
  else if (is_hidden_header (line->name))
    report (checker, line, ANIM_SEVERITY_WARNING, "line-skipped",
            _ ("An invisible character stands before this header, so the keys below it belong to "
               "the section above"));
  else if (key.field != NULL && strpbrk (rest + strspn (rest, " \t:"), " \t") == NULL)
    report (checker, line, ANIM_SEVERITY_WARNING, "line-skipped",
            _ ("The game skips “%s”, because it has no “=”"), line->name);
}

static gboolean
has_key (const Checker *checker, const char *name)
{
  const AnimField *field = anim_ini_key_describe (name).field;

  if (field != NULL && checker->record != NULL)
    return owns (checker, field);
  for (const AnimIniLine *line = checker->section->first_entry; line; line = line->next_entry)
    if (g_str_equal (line->name, name))
      return TRUE;
  return FALSE;
}

static void
check_spelling (const Checker *checker, const AnimIniLine *line)
{
  const char *meant = line->key->meant;
  /* Translators: a button. The text is a key of a file, such as Shadow. */
  g_autofree char *label = g_strdup_printf (_ ("Change to %s"), meant);
  AnimDiagnostic *problem;

  if (g_ascii_strcasecmp (line->name, meant) == 0)
    problem = report (checker, line, ANIM_SEVERITY_WARNING, "key-wrong-case",
                      _ ("The game ignores “%s”, because letter case matters: the key is %s"),
                      line->name, meant);
  else if (!g_str_is_ascii (line->name))
    problem = report (
        checker, line, ANIM_SEVERITY_WARNING, "key-misspelled",
        _ ("The game ignores this %s, because the key has an invisible character in it"), meant);
  else
    problem =
        report (checker, line, ANIM_SEVERITY_WARNING, "key-misspelled",
                _ ("The game ignores “%s”, because its own spelling is %s"), line->name, meant);

  if (checker->record != NULL)
    problem->field = anim_ini_key_describe (meant).field;
  if (has_key (checker, meant))
    offer_insertion (problem, _ ("Comment Out"), line, line->name_at.start, ";");
  else
    offer_fix (problem, label, line, line->name_at, meant);
}

static const char *
get_typed (const AnimIniLine *line)
{
  return line->refused != NULL ? line->refused : line->value;
}

/* Overriding a key from another file is what includes are for. */
static void
check_duplicate (const Checker *checker, const AnimIniLine *line)
{
  const AnimField *field = line->key->field;
  gboolean edited = owns (checker, field) &&
                    !anim_ini_value_matches (checker->record, field, line->winner->value);
  g_autofree char *other = edited ? anim_ini_value_spell (checker->record, field, "")
                                  : g_strdup (get_typed (line->winner));
  AnimDiagnostic *problem;

  if (line->winner->text != line->text || checker->section->is_list ||
      (field != NULL && checker->record != NULL && !owns (checker, field)))
    return;

  if (checker->extended)
    problem = report (checker, line, ANIM_SEVERITY_WARNING, "duplicate-key",
                      _ ("%s is set twice: “%s” here, then “%s”, which wins under Ares"),
                      line->name, get_typed (line), other);
  else
    problem = report (
        checker, line, ANIM_SEVERITY_WARNING, "duplicate-key",
        _ ("%s is set twice: “%s”, then “%s” here. The game may take either; the first is shown"),
        line->name, other, get_typed (line));
  offer_insertion (problem, checker->extended ? _ ("Keep the Second") : _ ("Keep the First"), line,
                   line->name_at.start, ";");
  if (!g_str_equal (other, get_typed (line)))
    offer_insertion (problem, checker->extended ? _ ("Keep the First") : _ ("Keep the Second"),
                     line, line->winner->name_at.start, ";");
}

static void
check_value (const Checker *checker, const AnimIniLine *line)
{
  const AnimField *field = line->key->field;
  gboolean plain;
  g_autofree char *read = anim_ini_value_interpret (field, line->value, &plain);
  g_autofree char *label = NULL;
  const char *better = read;
  AnimDiagnostic *problem;

  if ((plain && line->refused == NULL) || !owns (checker, field) ||
      !anim_ini_value_matches (checker->record, field, line->value))
    return;

  if (read != NULL)
    problem = report (checker, line, ANIM_SEVERITY_WARNING, "value-misread",
                      _ ("The game reads %s=%s as %s"), line->name, line->value, read);
  else
    problem = report (checker, line, ANIM_SEVERITY_WARNING, "value-misread",
                      _ ("The game can’t read %s=%s, and keeps the default"), line->name,
                      get_typed (line));

  if (field->type == &anim_boolean_type && g_ascii_strcasecmp (line->value, "on") == 0)
    better = "yes";
  else if (field->type == &anim_boolean_type && g_ascii_strcasecmp (line->value, "off") == 0)
    better = "no";

  /* With no digit at its start, the 0 that the game reads is hardly what was meant. */
  if (better == NULL || (*better == '0' && !g_ascii_isdigit (*line->value)))
    return;

  label = g_strdup_printf (_ ("Change to %s"), better);
  offer_fix (problem, label, line, line->value_at, better);
}

static void
check_line (const Checker *checker, const AnimIniLine *line)
{
  if (line->too_long)
    check_length (checker, line);

  if (line->lost)
    check_lost (checker, line);
  else if (line->kind == ANIM_INI_STRAY || (line->key != NULL && *line->name == '['))
    check_stray (checker, line);
  else if (line->key == NULL || line->kind == ANIM_INI_EMPTY || checker->section == NULL)
    return;
  else if (line->key->meant != NULL)
    check_spelling (checker, line);
  else if (line->winner != NULL)
    check_duplicate (checker, line);
  else if (line->key->field != NULL && !line->replaced)
    check_value (checker, line);
}

/* Returns the first entry, or NULL. */
static const AnimIniLine *
check_lines (const Checker *checker, const AnimIniLine *header)
{
  const AnimIniLine *first = NULL;

  for (const AnimIniLine *line = header;
       line != NULL && checker->check->diagnostics->len < checker->limit;
       line = anim_ini_line_next (line))
    {
      check_line (checker, line);
      if (first == NULL && anim_ini_line_is_entry (line))
        first = line;
    }
  return first;
}

void
anim_ini_check_section (AnimCheck *check, const AnimIni *ini, const AnimIniSection *section)
{
  Checker checker = { check, section, section->id != 0 ? check->record : NULL, ini->extended,
                      check->diagnostics->len + MAX_PROBLEMS };
  Checker unread = { .check = check, .limit = checker.limit };
  const AnimIniLine *filled = NULL;

  for (guint i = 0; i < section->headers->len; i++)
    {
      const AnimIniLine *header = section->headers->pdata[i];

      if (check_lines (&checker, header) == NULL)
        continue;
      if (filled != NULL && filled->text == header->text && !section->is_list)
        report (&checker, header, ANIM_SEVERITY_WARNING, "duplicate-section",
                _ ("This is a duplicate of the section on line %d; Ares joins them, and the later "
                   "keys win"),
                filled->number);
      filled = header;
    }

  for (guint i = 0; section->ignored != NULL && i < section->ignored->len; i++)
    if (check_lines (&unread, section->ignored->pdata[i]) != NULL && filled != NULL)
      report (&checker, section->ignored->pdata[i], ANIM_SEVERITY_WARNING, "duplicate-section",
              _ ("This is a duplicate of the section on line %d. The game may take either; the "
                 "first is shown"),
              filled->number);
}

void
anim_ini_check_top (AnimCheck *check, const AnimIniText *text)
{
  Checker checker = { .check = check, .limit = check->diagnostics->len + MAX_PROBLEMS };
  const AnimIniLine *top = anim_ini_text_top (text), *entry = check_lines (&checker, top);

  if (entry != NULL && top[1].kind != ANIM_INI_HEADER &&
      (entry->key->field != NULL || entry->key->traits != 0))
    report (&checker, entry, ANIM_SEVERITY_WARNING, "line-skipped",
            _ ("The game skips %s, because it comes before any [header]"), entry->name);
}
