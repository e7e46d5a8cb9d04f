#include "formats/westwood/ini/anim-ini-sequences.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/westwood/anim-infantry.h"
#include "formats/westwood/ini/anim-ini-patches.h"
#include "formats/westwood/ini/anim-ini-value.h"

#define N_NUMBERS 3
#define N_VALUES 4

/* What a line says, in its order. */
typedef struct
{
  int of[N_VALUES];
} Values;

static const AnimField *const value_fields[N_VALUES] = {
  ANIM_ANIMATION_FIELD (START),
  ANIM_ANIMATION_FIELD (COUNT),
  ANIM_ANIMATION_FIELD (STRIDE),
  ANIM_ANIMATION_FIELD (FACES),
};

/* What an action takes from its unit, besides its image. */
static const AnimField *const unit_fields[] = {
  ANIM_ANIMATION_FIELD (THEATER),
  ANIM_ANIMATION_FIELD (NEW_THEATER),
};

/* The game stops at the first thing that it can't read. Returns whether there is none. */
static gboolean
parse (const char *text, Values *values)
{
  const char *const *directions = ANIM_ANIMATION_FIELD (FACES)->keywords;
  g_autofree char *word = NULL;
  const char *rest;

  *values = (Values){ 0 };
  if (anim_ini_value_scan_numbers (text, values->of, N_NUMBERS, &rest) < N_NUMBERS)
    return FALSE;

  word = g_strstrip (g_strdup (rest + (*rest == ',')));
  for (int i = 1; *rest == ',' && directions[i] != NULL; i++)
    if (g_str_equal (word, directions[i]))
      values->of[N_NUMBERS] = i;
  return *word == '\0' || values->of[N_NUMBERS] != 0;
}

static Values
get_values (const AnimRecord *record)
{
  Values values;

  for (int i = 0; i < N_VALUES; i++)
    values.of[i] = *(const int *) anim_record_slot (record, value_fields[i]);
  return values;
}

static gboolean
has_values (const AnimRecord *record, Values values)
{
  Values held = get_values (record);

  return memcmp (&held, &values, sizeof values) == 0;
}

static void
set_values (AnimRecord *record, Values values)
{
  for (int i = 0; i < N_VALUES; i++)
    if (values.of[i] != 0 || i < N_NUMBERS)
      anim_record_set_int (record, value_fields[i], values.of[i]);
    else
      anim_record_reset (record, value_fields[i]);
}

static const AnimIniAction *
get_action (const AnimIniBacking *backing, guint place)
{
  return &g_array_index (backing->actions, AnimIniAction, place);
}

/* The plain games read no Image from a unit's section, and Phobos can. */
static const char *
get_image (const AnimIniBacking *backing, const AnimAnimation *unit)
{
  return backing->ini->extended ? anim_westwood_get_image (unit) : unit->record.name;
}

static char *
make_name (const AnimRecord *unit, const AnimIniLine *line)
{
  return g_strconcat (unit->name, "/", line->name, NULL);
}

static void
follow_unit (const AnimIniBacking *backing,
             AnimRecord *record,
             const AnimRecord *unit,
             const AnimIniLine *line)
{
  g_autofree char *name = make_name (unit, line);

  anim_record_rename (record, name);
  anim_record_set_field (record, ANIM_ANIMATION_FIELD (IMAGE), NULL,
                         get_image (backing, (const AnimAnimation *) unit), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (unit_fields); i++)
    anim_record_set_field (
        record, unit_fields[i], NULL,
        *(const gboolean *) anim_record_slot (unit, unit_fields[i]) ? "true" : NULL, NULL);
}

/* NULL unless it is a unit. */
static const char *
name_sequence (const AnimIniSection *section)
{
  g_autoptr (GPtrArray) entries =
      section->traits & ANIM_INI_NAMES_SEQUENCE ? anim_ini_section_flatten (section) : NULL;

  for (guint i = 0; entries != NULL && i < entries->len; i++)
    {
      const AnimIniLine *line = entries->pdata[i];

      if (line->key->traits & ANIM_INI_NAMES_SEQUENCE)
        return line->value;
    }
  return NULL;
}

typedef struct
{
  AnimIniBacking *backing;
  AnimDraft *draft;
  AnimRecord *blank;
  GHashTable *unclaimed; /* the ids of the draft's earlier infantry, by name */
} Reader;

static void
read_action (Reader *reader, AnimIniAction action)
{
  const AnimRecord *unit =
      anim_snapshot_get (anim_draft_peek (reader->draft), NULL, action.unit->id);
  g_autofree char *name = make_name (unit, action.line);
  AnimRecord *record;
  Values values;

  if (g_hash_table_contains (reader->backing->ini->by_name, name))
    return;

  action.id = GPOINTER_TO_UINT (g_hash_table_lookup (reader->unclaimed, name));
  if (!g_hash_table_remove (reader->unclaimed, name))
    action.id = anim_draft_add (reader->draft, anim_record_copy (reader->blank));

  record = anim_draft_edit (reader->draft, action.id);
  follow_unit (reader->backing, record, unit, action.line);
  parse (action.line->value, &values);
  set_values (record, values);
  g_array_append_val (reader->backing->actions, action);
}

static void
read_unit (Reader *reader, const AnimIniSection *unit)
{
  const char *name = name_sequence (unit);
  const AnimIniSection *sequence =
      name != NULL ? g_hash_table_lookup (reader->backing->ini->by_name, name) : NULL;
  g_autoptr (GPtrArray) entries = sequence != NULL && sequence->id != 0
                                      ? anim_ini_section_flatten (sequence)
                                      : g_ptr_array_new ();

  for (guint i = 0;
       i < entries->len &&
       reader->backing->ini->sections->len + reader->backing->actions->len < ANIM_MAX_ANIMATIONS;
       i++)
    if (((const AnimIniLine *) entries->pdata[i])->key->is_action)
      read_action (reader, (AnimIniAction){ 0, unit, sequence, entries->pdata[i] });
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (int) ((const AnimIniAction *) a)->id - (int) ((const AnimIniAction *) b)->id;
}

void
anim_ini_sequences_read (AnimIniBacking *backing, AnimDraft *draft)
{
  g_autoptr (GHashTable) unclaimed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (AnimRecord) blank = &anim_westwood_animation_new ("")->record;
  Reader reader = { backing, draft, blank, unclaimed };
  const AnimAnimation *old = NULL;
  GHashTableIter iter;
  gpointer id;

  while ((old = anim_snapshot_next (anim_draft_peek (draft), &anim_animation_kind, old)) != NULL)
    if (anim_is_infantry (old))
      g_hash_table_insert (unclaimed, g_strdup (old->record.name),
                           GUINT_TO_POINTER (old->record.id));

  anim_record_set_int (blank, ANIM_ANIMATION_FIELD (ROLE), ANIM_ROLE_INFANTRY);
  backing->actions = g_array_new (FALSE, FALSE, sizeof (AnimIniAction));
  for (guint i = 0; i < backing->ini->sections->len; i++)
    {
      const AnimIniSection *section = backing->ini->sections->pdata[i];

      if (section->id != 0 && (section->traits & ANIM_INI_NAMES_SEQUENCE))
        read_unit (&reader, section);
    }
  g_array_sort (backing->actions, compare_ids);

  for (g_hash_table_iter_init (&iter, unclaimed); g_hash_table_iter_next (&iter, NULL, &id);)
    anim_draft_remove (draft, GPOINTER_TO_UINT (id));
}

const AnimIniAction *
anim_ini_sequences_find (const AnimIniBacking *backing, AnimId id)
{
  guint place;

  if (!g_array_binary_search (backing->actions, &(AnimIniAction){ id }, compare_ids, &place))
    return NULL;
  return get_action (backing, place);
}

/* From a line to the first of its actions that the draft has given other values. */
static GHashTable *
find_edits (const AnimIniBacking *backing, const AnimSnapshot *before, const AnimSnapshot *now)
{
  GHashTable *edits = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (AnimChange change = { 0 }; anim_snapshot_next_change (before, now, &change);)
    {
      const AnimIniAction *action = anim_ini_sequences_find (backing, change.id);
      Values values;

      if (action == NULL || change.before == NULL || change.after == NULL)
        continue;

      values = get_values (change.after);
      if (!has_values (change.before, values) && !g_hash_table_contains (edits, action->line))
        g_hash_table_insert (edits, (gpointer) action->line, g_memdup2 (&values, sizeof values));
    }
  return edits;
}

void
anim_ini_sequences_settle (const AnimIniBacking *backing,
                           AnimDraft *draft,
                           const AnimSnapshot *before)
{
  const AnimSnapshot *now = anim_draft_peek (draft);
  g_autoptr (GHashTable) edits = find_edits (backing, before, now);

  for (guint i = 0; i < backing->actions->len; i++)
    {
      const AnimIniAction *action = get_action (backing, i);
      const AnimRecord *unit = anim_snapshot_get (now, NULL, action->unit->id);
      const Values *values = g_hash_table_lookup (edits, action->line);

      if (anim_snapshot_get (now, NULL, action->id) == NULL)
        continue;

      if (unit != NULL && unit != anim_snapshot_get (before, NULL, action->unit->id))
        follow_unit (backing, anim_draft_edit (draft, action->id), unit, action->line);
      if (values != NULL)
        set_values (anim_draft_edit (draft, action->id), *values);
    }
}

/* Whether it is a unit or a sequence, or a base that makes others so. */
static gboolean
makes_actions (const AnimIniSection *section)
{
  g_autoptr (GPtrArray) entries = anim_ini_section_flatten (section);

  for (guint i = 0; i < entries->len; i++)
    if (((const AnimIniLine *) entries->pdata[i])->key->is_action)
      return TRUE;
  return (section->traits & ANIM_INI_NAMES_SEQUENCE) != 0;
}

static gboolean
is_missing_sequence (const AnimIni *ini, const char *name)
{
  for (guint i = 0; !g_hash_table_contains (ini->by_name, name) && i < ini->sections->len; i++)
    if (g_strcmp0 (name_sequence (ini->sections->pdata[i]), name) == 0)
      return TRUE;
  return FALSE;
}

gboolean
anim_ini_sequences_are_outdated (const AnimSnapshot *before, const AnimSnapshot *after)
{
  const AnimIniBacking *backing = anim_ini_backing_of (after);

  for (AnimChange change = { 0 }; backing == anim_ini_backing_of (before) &&
                                  anim_snapshot_next_change (before, after, &change);)
    {
      const AnimRecord *record = change.after != NULL ? change.after : change.before;
      const AnimIniSection *section = anim_ini_backing_find (backing, record->read_as);

      if (section == NULL)
        continue;
      if (change.before == NULL || change.after == NULL
              ? makes_actions (section)
              : !g_str_equal (change.before->name, record->name) &&
                    is_missing_sequence (backing->ini, record->name))
        return TRUE;
    }
  return FALSE;
}

gboolean
anim_ini_sequences_concern (const AnimIniBacking *backing, const AnimRecord *record)
{
  return anim_is_infantry ((const AnimAnimation *) record) ||
         anim_ini_sequences_find (backing, record->id) != NULL;
}

static gboolean
is_as_unit_says (const AnimIniBacking *backing,
                 const AnimAnimation *animation,
                 const AnimAnimation *unit,
                 const AnimField *field)
{
  if (field == ANIM_ANIMATION_FIELD (ROLE))
    return anim_is_infantry (animation);
  if (field == ANIM_ANIMATION_FIELD (IMAGE))
    return g_strcmp0 (animation->westwood.image, get_image (backing, unit)) == 0;
  for (gsize i = 0; i < G_N_ELEMENTS (unit_fields); i++)
    if (field == unit_fields[i])
      return *(const gboolean *) anim_record_slot (&animation->record, field) ==
             *(const gboolean *) anim_record_slot (&unit->record, field);
  return !anim_record_is_set (&animation->record, field) || anim_infantry_reads_field (field);
}

gboolean
anim_ini_sequences_hold (const AnimIniBacking *backing,
                         const AnimSnapshot *snapshot,
                         const AnimRecord *record,
                         GError **error)
{
  const AnimIniAction *action = anim_ini_sequences_find (backing, record->id);
  const AnimAnimation *unit =
      action != NULL ? anim_snapshot_get (snapshot, NULL, action->unit->id) : NULL;
  g_autofree char *name = unit != NULL ? make_name (&unit->record, action->line) : NULL;

  /* It outlasts its unit until its line has been written. */
  if (action != NULL && unit == NULL)
    return TRUE;
  if (name == NULL || !g_str_equal (name, record->name))
    return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                      _ ("An infantry action is named after its unit and a key of its sequence, so "
                         "it can’t be added, copied or renamed"));

  for (const AnimField *field = anim_animation_fields;
       field < anim_animation_fields + ANIM_ANIMATION_N_FIELDS; field++)
    if (!is_as_unit_says (backing, (const AnimAnimation *) record, unit, field))
      return anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("A line of a sequence can’t hold %s"),
                        field->key);
  return TRUE;
}

gboolean
anim_ini_sequences_allow (const AnimSnapshot *before, const AnimSnapshot *after, GError **error)
{
  const AnimIniBacking *backing = anim_ini_backing_of (after);

  /* Settling would have read the text afresh, if it could be written. */
  if (anim_ini_sequences_are_outdated (before, after))
    {
      g_autoptr (GPtrArray) files = backing->backing.format (after, backing->backing.path, error);

      return files != NULL;
    }

  for (AnimChange change = { 0 }; anim_snapshot_next_change (before, after, &change);)
    {
      if (change.after == NULL && anim_ini_sequences_find (backing, change.id) != NULL)
        return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                          _ ("To take “%s” away, set its Count to 0"), change.before->name);
      if (change.after != NULL && change.after->kind == &anim_animation_kind &&
          anim_ini_sequences_concern (backing, change.after) &&
          !anim_ini_sequences_hold (backing, after, change.after, error))
        return FALSE;
    }
  return TRUE;
}

/* Each value keeps the spaces before it, and its spelling unless it has changed. */
static char *
spell (const char *old_text, Values values)
{
  Values old;
  gboolean readable = parse (old_text, &old);
  g_auto (GStrv) items = g_strsplit (readable ? old_text : "", ",", N_VALUES);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < N_VALUES; i++)
    {
      const char *item = i < g_strv_length (items) ? items[i] : NULL;
      gboolean stays = item != NULL && old.of[i] == values.of[i];

      if (i == N_NUMBERS && values.of[i] == 0 && !stays)
        break;

      g_string_append (text, i > 0 ? "," : "");
      if (item != NULL)
        g_string_append_len (text, item, stays ? -1 : (gssize) strspn (item, " \t"));
      if (!stays && i < N_NUMBERS)
        g_string_append_printf (text, "%d", values.of[i]);
      else if (!stays)
        g_string_append (text, value_fields[i]->keywords[values.of[i]]);
    }
  return g_string_free (text, FALSE);
}

/* NULL if the line still says what the action does. */
static char *
respell (const AnimIniAction *action, const AnimSnapshot *snapshot)
{
  const AnimRecord *record = anim_snapshot_get (snapshot, NULL, action->id);
  Values written;

  parse (action->line->value, &written);
  if (record == NULL || has_values (record, written))
    return NULL;
  return spell (action->line->value, get_values (record));
}

char *
anim_ini_sequences_respell (const AnimSnapshot *snapshot, const AnimIniLine *line)
{
  const AnimIniBacking *backing = anim_ini_backing_of (snapshot);

  for (guint i = 0; line->key->is_action && i < backing->actions->len; i++)
    if (get_action (backing, i)->line == line)
      return respell (get_action (backing, i), snapshot);
  return NULL;
}

void
anim_ini_sequences_plan (const AnimIniBacking *backing,
                         const AnimSnapshot *snapshot,
                         GArray *patches)
{
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < backing->actions->len; i++)
    {
      const AnimIniAction *action = get_action (backing, i);
      g_autofree char *text =
          g_hash_table_add (done, (gpointer) action->line) ? respell (action, snapshot) : NULL;

      if (text != NULL)
        anim_ini_patches_add (patches, (AnimIniPatch){ action->line->text, action->line->value_at },
                              text);
    }
}

gboolean
anim_ini_sequences_verify (const AnimSnapshot *saved, const AnimSnapshot *read, GError **error)
{
  const AnimIniBacking *backing = anim_ini_backing_of (saved), *reread = anim_ini_backing_of (read);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < reread->actions->len; i++)
    {
      const AnimIniAction *action = get_action (reread, i);
      const AnimRecord *record = anim_snapshot_get (read, NULL, action->id);

      g_hash_table_insert (by_name, record->name, (gpointer) record);
    }

  for (guint i = 0; i < backing->actions->len; i++)
    {
      const AnimIniAction *action = get_action (backing, i);
      const AnimRecord *wanted = anim_snapshot_get (saved, NULL, action->id);
      const AnimRecord *found = wanted != NULL ? g_hash_table_lookup (by_name, wanted->name) : NULL;

      if (found != NULL && !has_values (found, get_values (wanted)))
        return anim_fail (error, ANIM_ERROR_UNSUPPORTED,
                          _ ("%s of [%s] can’t be written so that the game reads the same value"),
                          action->line->name, action->sequence->name);
    }
  return TRUE;
}

void
anim_ini_sequences_check (const AnimIniSection *section, AnimCheck *check)
{
  const AnimIniBacking *backing = anim_ini_backing_of (check->snapshot);
  Values values;

  for (const AnimIniLine *line = section->first_entry; line != NULL; line = line->next_entry)
    if (line->key->is_action && strchr (line->value, ',') != NULL && !parse (line->value, &values))
      for (guint i = 0; i < backing->actions->len; i++)
        {
          const AnimIniAction *action = get_action (backing, i);
          const AnimRecord *record = anim_snapshot_get (check->snapshot, NULL, action->id);
          g_autofree char *read = NULL;
          AnimDiagnostic *problem;

          if (action->line != line || record == NULL || !has_values (record, values))
            continue;

          read = spell ("", values);
          problem =
              anim_check_report (check, ANIM_SEVERITY_WARNING, "value-misread", NULL,
                                 _ ("The game reads %s=%s as %s"), line->name, line->value, read);
          problem->file = g_strdup (line->text->path);
          problem->line = line->number;
          break;
        }
}
