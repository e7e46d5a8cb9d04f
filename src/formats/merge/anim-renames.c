#include "formats/merge/anim-renames.h"

#include <string.h>

#include "core/anim-text.h"
#include "document/characters/anim-character.h"
#include "document/characters/anim-facing.h"
#include "document/characters/anim-names.h"

/* The kind of a header such as "Animation walk", or NULL. */
static const AnimKind *
find_kind (const char *header)
{
  for (const AnimKind *const *kind = anim_kinds; *kind != NULL; kind++)
    if (g_str_has_prefix (header, (*kind)->group) && header[strlen ((*kind)->group)] == ' ')
      return *kind;
  return NULL;
}

/* What follows the first word. There must be a space. */
static const char *
get_name (const char *header)
{
  return strchr (header, ' ') + 1;
}

static char *
make_header (const AnimKind *kind, const char *name)
{
  return g_strjoin (" ", kind->group, name, NULL);
}

const AnimField *
anim_key_text_find_field (const AnimKeyText *group, const char *id)
{
  const AnimKind *kind = find_kind (group->name);

  return kind != NULL ? anim_kind_find_field (kind, id, NULL) : NULL;
}

char *
anim_key_text_find_owner (const char *id)
{
  return find_kind (id) == &anim_facing_kind && strchr (get_name (id), ' ') != NULL
             ? make_header (&anim_animation_kind, get_name (get_name (id)))
             : NULL;
}

/* @header with the name that @names, which is by header, gives it, its animation or its character.
 */
static char *
translate (GHashTable *names, const char *header)
{
  const char *listed = g_hash_table_lookup (names, header);
  const char *own = listed != NULL ? listed : header;
  const AnimKind *kind = find_kind (own);
  g_autofree char *owner = anim_key_text_find_owner (own);

  if (owner != NULL)
    {
      g_autofree char *other = translate (names, owner);

      return g_strdup_printf ("%.*s%s", (int) (get_name (get_name (own)) - own), own,
                              get_name (other));
    }

  for (gsize i = strlen (own); kind != NULL && kind->joins_character && i-- > 0;)
    if (own[i] == '/')
      {
        g_autofree char *start = g_strndup (own, i);
        g_autofree char *character = make_header (&anim_character_kind, get_name (start));
        const char *other = g_hash_table_lookup (names, character);

        if (other != NULL)
          return g_strconcat (kind->group, " ", get_name (other), own + i, NULL);
      }
  return g_strdup (own);
}

/* A name that @group uses for a record of @kind, as @names has it. A short one stays short. */
static char *
translate_reference (GHashTable *names, const char *group, const AnimKind *kind, const char *name)
{
  gboolean outside = kind->joins_character && g_str_has_prefix (name, ANIM_OUTSIDE);
  g_autofree char *header = make_header (kind, name + outside);
  g_autofree char *other = translate (names, header);
  const char *slash = kind->joins_character ? strrchr (group, '/') : NULL;

  if (outside)
    return g_strconcat (ANIM_OUTSIDE, get_name (other), NULL);
  if (slash != NULL && find_kind (group)->joins_character)
    {
      g_autofree char *member = g_strdup_printf (
          "%s %.*s%s", kind->group, (int) (slash + 1 - get_name (group)), get_name (group), name);
      g_autofree char *renamed = translate (names, member), *user = translate (names, group);
      const char *end = strrchr (user, '/');
      gsize shared = end != NULL ? (gsize) (end + 1 - get_name (user)) : 0;

      if (g_hash_table_contains (names, member))
        return g_strdup (get_name (renamed) +
                         (strncmp (get_name (renamed), get_name (user), shared) == 0 ? shared : 0));
    }
  return g_strdup (get_name (other));
}

typedef struct
{
  GHashTable *names;
  const char *group;
  gboolean changed;
} Translation;

static void
translate_in_place (AnimReference *reference, const AnimKind *kind, gpointer data)
{
  Translation *translation = data;
  g_autoptr (GString) name = g_string_new (NULL);
  g_autofree char *other = NULL;

  anim_append_escaped (name, reference->name, "");
  other = translate_reference (translation->names, translation->group, kind, name->str);
  if (!g_str_equal (other, name->str))
    {
      g_free (reference->name);
      reference->name = anim_unescape (other);
      translation->changed = TRUE;
    }
}

/* NULL unless the value of @line has a name in it that changes. */
static char *
translate_value (GHashTable *names, const AnimKeyText *group, const AnimKeyText *line)
{
  const AnimKind *kind = find_kind (group->name);
  g_autofree char *member = NULL;
  const AnimField *field = anim_kind_find_field (kind, line->name, &member);
  g_autoptr (AnimRecord) record = NULL;
  Translation translation = { names, group->id };
  AnimValue value = { 0 };

  if (field == NULL || field->type->foreach_reference == NULL)
    return NULL;
  if (field->type == &anim_reference_type || field->type == &anim_reference_pointer_type)
    return translate_reference (names, group->id, field->target, line->value);

  record = anim_record_new (kind, "");
  if (anim_record_set_field (record, field, member, line->value, NULL) &&
      anim_record_next_value (record, field, &value))
    field->type->foreach_reference (field, value.slot, translate_in_place, &translation);
  return translation.changed ? anim_record_format (record, field, member) : NULL;
}

/* NULL unless @key is named after a record. */
static char *
translate_key (GHashTable *names, const char *group, const char *key)
{
  const AnimKind *kind = find_kind (group);
  g_autofree char *member = NULL, *other = NULL, *plain = NULL;
  const AnimField *field = kind != NULL ? anim_kind_find_field (kind, key, &member) : NULL;
  g_autoptr (GString) name = g_string_new (NULL);

  if (field == NULL || field->member_target == NULL)
    return NULL;

  anim_append_escaped (name, member, "");
  other = translate_reference (names, group, field->member_target, name->str);
  plain = anim_unescape (other);
  return g_str_equal (plain, member) ? g_strdup (key) : anim_field_make_key (field, plain, "=");
}

/* Whether @b has the @line of @a, with its own name wherever that has @a's. */
static gboolean
has_renamed_line (const AnimKeyText *a, const AnimKeyText *b, const AnimKeyText *line)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *key = NULL, *value = NULL;
  const AnimKeyText *other;

  g_hash_table_insert (names, a->id, b->name);
  key = translate_key (names, a->id, line->name);
  other = anim_key_text_find (b, key != NULL ? key : line->id);
  value = other != NULL ? translate_value (names, a, line) : NULL;
  return other != NULL && g_strcmp0 (other->value, value != NULL ? value : line->value) == 0;
}

/* How many keys of @a are not in @b, which may be NULL, with the same value; up to 2. */
static int
count_other_keys (const AnimKeyText *a, const AnimKeyText *b)
{
  int count = 0;

  for (guint i = 0; i < a->parts->len && count < 2; i++)
    {
      const AnimKeyText *line = a->parts->pdata[i];

      count += line->name != NULL &&
               !anim_key_text_equal (line, anim_key_text_find (b, line->id)) &&
               (b == NULL || find_kind (a->name) == NULL || !has_renamed_line (a, b, line));
    }
  return count;
}

/* Whether a member of the character @old is gone from @text, which has one like it in @group. */
static gboolean
took_member (const AnimKeyText *group,
             const AnimKeyText *old,
             const AnimKeyText *text,
             const AnimKeyText *base)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  g_hash_table_insert (names, old->name, group->name);
  for (guint i = 0; i < base->parts->len; i++)
    {
      const AnimKeyText *member = base->parts->pdata[i];
      g_autofree char *renamed = translate (names, member->id);

      if (member != old && anim_key_text_find (text, member->id) == NULL &&
          anim_key_text_find (text, renamed) != NULL)
        return TRUE;
    }
  return FALSE;
}

/* A renamed group may have gained one key, since a game's section then needs an Image. */
static const AnimKeyText *
find_old_name (const AnimKeyText *group, const AnimKeyText *text, const AnimKeyText *base)
{
  const AnimKind *kind = find_kind (group->name);

  for (guint i = 0; kind != &anim_facing_kind && i < base->parts->len; i++)
    {
      const AnimKeyText *old = base->parts->pdata[i];

      if (anim_key_text_find (text, old->id) == NULL && find_kind (old->name) == kind &&
          (kind == &anim_character_kind
               ? took_member (group, old, text, base)
               : count_other_keys (old, NULL) > 0 && count_other_keys (old, group) == 0 &&
                     count_other_keys (group, old) <= 1))
        return old;
    }
  return NULL;
}

static gboolean
give_id (AnimKeyText *text, AnimKeyText *part, const char *id)
{
  if (anim_key_text_find (text, id) != NULL)
    return FALSE;

  g_hash_table_remove (text->by_id, part->id);
  g_free (part->id);
  part->id = g_strdup (id);
  return g_hash_table_insert (text->by_id, part->id, part);
}

typedef enum
{
  STEP_CHARACTERS,
  STEP_MEMBERS, /* those that have only their character's new name */
  STEP_LOOKS,
  STEP_REST, /* facings, and the new members of a renamed character */
  N_STEPS,
} Step;

static char *
find_id (Step step,
         GHashTable *ids,
         const AnimKeyText *group,
         const AnimKeyText *text,
         const AnimKeyText *base)
{
  g_autofree char *id = translate (ids, group->name);
  const AnimKeyText *old = NULL;

  if (step == STEP_REST)
    return g_steal_pointer (&id);
  if (step == STEP_MEMBERS)
    old = anim_key_text_find (base, id);
  else if ((find_kind (group->name) == &anim_character_kind) == (step == STEP_CHARACTERS))
    old = find_old_name (group, text, base);
  return old != NULL ? g_strdup (old->id) : NULL;
}

void
anim_renames_find (AnimKeyText *text, const AnimKeyText *base)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (Step step = 0; step < N_STEPS; step++)
    for (guint i = 0; i < text->parts->len; i++)
      {
        AnimKeyText *group = text->parts->pdata[i];
        gboolean unknown =
            anim_key_text_find (base, group->id) == NULL && g_str_equal (group->id, group->name);
        g_autofree char *id = unknown ? find_id (step, ids, group, text, base) : NULL;

        if (id != NULL && give_id (text, group, id))
          g_hash_table_insert (ids, group->name, group->id);
      }

  for (guint i = 0; g_hash_table_size (ids) > 0 && i < text->parts->len; i++)
    {
      AnimKeyText *group = text->parts->pdata[i];

      for (guint k = 0; k < group->parts->len; k++)
        {
          AnimKeyText *line = group->parts->pdata[k];
          g_autofree char *id = line->name ? translate_key (ids, group->name, line->name) : NULL;

          if (id != NULL)
            give_id (group, line, id);
        }
    }
}

char *
anim_renames_apply (GHashTable *names, const AnimKeyText *group, const AnimKeyText *line)
{
  const AnimField *field = line->name ? anim_key_text_find_field (group, line->name) : NULL;
  g_autofree char *key = NULL, *value = NULL;

  if (g_hash_table_size (names) == 0 || find_kind (group->id) == NULL)
    return NULL;
  if (g_str_equal (line->id, ANIM_KEY_TEXT_HEADER))
    {
      g_autofree char *header = translate (names, group->id);

      /* The id of a repeated group goes on with its number, after a line break. */
      return g_str_equal (header, group->id)
                 ? NULL
                 : g_strdup_printf ("[%.*s]", (int) strcspn (header, "\n"), header);
    }
  if (field == NULL)
    return NULL;

  key = translate_key (names, group->id, line->id);
  value = translate_value (names, group, line);
  if ((key == NULL || g_str_equal (key, line->name)) &&
      (value == NULL || g_str_equal (value, line->value)))
    return NULL;
  return g_strconcat (key != NULL ? key : line->name, "=", value != NULL ? value : line->value,
                      NULL);
}
