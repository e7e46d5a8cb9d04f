#include "model/play/anim-keymap.h"

#include <string.h>

#include "document/anim-settings.h"
#include "document/characters/anim-direction-names.h"
#include "document/compile/anim-compiled.h"
#include "document/control/anim-control.h"

/* Under the right hand first, since the left is on W, A, S and D. */
#define SPARE_KEYS "jkluiohmyzxcqefg"

/* A name with no direction loses to one that is nearer than square to the vector. */
#define UNDIRECTED_FIT 0.1

/* Each key goes to a name that has the earliest of its words. */
static const struct
{
  const char *key, *words;
} habits[] = {
  { ANIM_KEY_IDLE, "idle stand breath rest wait default" },
  { ANIM_KEY_MOVE, "walk run mov fly swim crawl" },
  { ANIM_KEY_SPACE, "jump hop leap" },
  { "j", "attack jab slash punch lash swing stab strike bite thrust" },
  { "k", "charge kick heavy special shoot cast spell throw thrust" },
  { "l", "roll dodge dash slide block guard" },
  { "h", "hurt hit damage" },
  { "x", "die death dead" },
};

static void
free_move (gpointer data)
{
  AnimMove *move = data;

  g_ptr_array_unref (move->animations);
  g_free (move->name);
  g_free (move->key);
  g_free (move);
}

static const AnimRecord *
get_holder (const AnimKeymap *self, const AnimField **field)
{
  *field = self->character != 0 ? ANIM_CHARACTER_FIELD (KEY) : ANIM_SETTINGS_FIELD (KEY);
  return anim_snapshot_get (self->snapshot, NULL,
                            self->character != 0 ? self->character : ANIM_SETTINGS_ID);
}

static const AnimMember *
find_saved (const AnimKeymap *self, const AnimAnimation *animation)
{
  const AnimField *field;
  const AnimRecord *holder = get_holder (self, &field);
  const GPtrArray *members = *(GPtrArray **) anim_record_slot (holder, field);

  for (guint i = 0; members != NULL && i < members->len; i++)
    if (((AnimMember *) members->pdata[i])->id == animation->record.id)
      return members->pdata[i];
  return NULL;
}

static void
add_animation (AnimKeymap *self, const AnimAnimation *animation, GHashTable *by_stem)
{
  const char *name = anim_record_get_short_name (&animation->record, self->snapshot);
  const AnimMember *saved = find_saved (self, animation);
  AnimNamedDirection direction;
  char *stem = anim_name_take_direction (name, &direction);
  AnimMove *move = g_hash_table_lookup (by_stem, stem = stem != NULL ? stem : g_strdup (name));

  if (move == NULL ||
      (saved != NULL && move->key != NULL && !g_str_equal (saved->value, move->key)))
    {
      move = g_memdup2 (&(AnimMove){ g_strdup (name), g_ptr_array_new () }, sizeof *move);
      g_ptr_array_add (self->moves, move);
    }
  else if (*stem != '\0')
    {
      g_free (move->name);
      move->name = g_strdup (stem);
    }
  if (saved != NULL && move->key == NULL)
    move->key = g_strdup (saved->value);
  g_ptr_array_add (move->animations, (gpointer) animation);
  g_hash_table_insert (by_stem, stem, move);
}

static void
note_follower (AnimKeymap *self, const AnimAnimation *animation, AnimId id)
{
  if (id != 0 && id != animation->record.id)
    g_hash_table_add (self->followers, GUINT_TO_POINTER (id));
}

/* @wanted gets those that a window is for, which somebody is meant to ask for. */
static void
note_links (AnimKeymap *self, const AnimAnimation *animation, GHashTable *wanted)
{
  note_follower (self, animation, animation->next.id);
  for (guint i = 0; animation->next_one_of != NULL && i < animation->next_one_of->len; i++)
    note_follower (self, animation,
                   g_array_index (animation->next_one_of, AnimWeighted, i).animation.id);
  for (guint i = 0; animation->attachments != NULL && i < animation->attachments->len; i++)
    note_follower (
        self, animation,
        ((AnimAttached *) ((AnimMember *) animation->attachments->pdata[i])->value)->animation.id);
  for (guint i = 0; animation->cancels != NULL && i < animation->cancels->len; i++)
    {
      const AnimMember *member = animation->cancels->pdata[i];
      const GArray *windows = member->value;

      g_hash_table_add (wanted, GUINT_TO_POINTER (member->id));
      for (guint j = 0; j < windows->len; j++)
        note_follower (self, animation, g_array_index (windows, AnimCancelWindow, j).instead.id);
    }
}

/* Whether it is for a key to start, and not for another animation or for a gauge. */
static gboolean
is_asked_for (const AnimKeymap *self, const AnimMove *move, GHashTable *wanted)
{
  for (guint i = 0; i < move->animations->len; i++)
    {
      const AnimAnimation *animation = move->animations->pdata[i];
      gpointer id = GUINT_TO_POINTER (animation->record.id);

      if (g_hash_table_contains (wanted, id) || (animation->mode != ANIM_MODE_PARAMETERIZED &&
                                                 !g_hash_table_contains (self->followers, id)))
        return TRUE;
    }
  return FALSE;
}

/* Whether a word of @name, as in "hero_idle" or "HeroIdle", starts with @word. */
static gboolean
has_word (const char *name, const char *word, gsize length)
{
  for (const char *c = name; *c != '\0'; c++)
    if (g_ascii_tolower (*c) == *word && g_ascii_strncasecmp (c, word, length) == 0 &&
        (c == name || !g_ascii_isalpha (c[-1]) ||
         (g_ascii_isupper (*c) && g_ascii_islower (c[-1]))))
      return TRUE;
  return FALSE;
}

/* Of several names, the shortest is the plain one: "idle" and not "idle with sword". With @wanted,
 * only moves that are asked for count. */
static AnimMove *
find_by_words (const AnimKeymap *self, const char *words, GHashTable *wanted)
{
  AnimMove *best = NULL;

  for (const char *word = words; best == NULL && *word != '\0'; word += strspn (word, " "))
    {
      gsize length = strcspn (word, " ");

      for (guint i = 0; i < self->moves->len; i++)
        {
          AnimMove *move = self->moves->pdata[i];

          if (move->key == NULL && has_word (move->name, word, length) &&
              (best == NULL || strlen (move->name) < strlen (best->name)) &&
              (wanted == NULL || is_asked_for (self, move, wanted)))
            best = move;
        }
      word += length;
    }
  return best;
}

static gboolean
is_endless (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  g_autoptr (AnimCompiled) compiled = anim_compile (snapshot, animation);

  return anim_clip_compile (&compiled->info.definition).duration >= ANIM_FOREVER;
}

static void
guess (AnimKeymap *self, GHashTable *wanted)
{
  const char *spare = SPARE_KEYS;
  gboolean has_idle;

  for (gsize i = 0; i < G_N_ELEMENTS (habits); i++)
    {
      gboolean held =
          g_str_equal (habits[i].key, ANIM_KEY_IDLE) || g_str_equal (habits[i].key, ANIM_KEY_MOVE);
      AnimMove *move = anim_keymap_find_key (self, habits[i].key) == NULL
                           ? find_by_words (self, habits[i].words, held ? NULL : wanted)
                           : NULL;

      if (move != NULL)
        move->key = g_strdup (habits[i].key);
    }

  has_idle = anim_keymap_find_key (self, ANIM_KEY_IDLE) != NULL;
  for (guint i = 0; i < self->moves->len; i++)
    {
      AnimMove *move = self->moves->pdata[i];

      while (*spare != '\0' && anim_keymap_find_key (self, (char[]){ *spare, '\0' }) != NULL)
        spare++;
      if (move->key != NULL)
        continue;

      if (!has_idle && is_endless (move->animations->pdata[0], self->snapshot))
        {
          move->key = g_strdup (ANIM_KEY_IDLE);
          has_idle = TRUE;
        }
      else if (*spare != '\0' && is_asked_for (self, move, wanted))
        move->key = g_strndup (spare++, 1);
      else
        move->key = g_strdup (ANIM_KEY_OFF);
    }
}

/* A merge or an edit by hand can give two moves one key. The later move then gets a guess. */
static void
forget_repeated_keys (AnimKeymap *self)
{
  for (guint i = 0; i < self->moves->len; i++)
    {
      AnimMove *move = self->moves->pdata[i];

      if (move->key != NULL && !g_str_equal (move->key, ANIM_KEY_OFF) &&
          anim_keymap_find_key (self, move->key) != move)
        g_clear_pointer (&move->key, g_free);
    }
}

AnimKeymap *
anim_keymap_new (const AnimSnapshot *snapshot, AnimId character)
{
  g_autoptr (GHashTable) by_stem = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
  AnimKeymap *self = g_new (AnimKeymap, 1);
  const AnimAnimation *animation = NULL;

  *self = (AnimKeymap){ anim_snapshot_ref (snapshot), character,
                        g_ptr_array_new_with_free_func (free_move), g_hash_table_new (NULL, NULL) };
  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    if (animation->record.character == character)
      {
        add_animation (self, animation, by_stem);
        note_links (self, animation, wanted);
      }
  forget_repeated_keys (self);
  guess (self, wanted);
  return self;
}

void
anim_keymap_free (AnimKeymap *self)
{
  g_hash_table_unref (self->followers);
  g_ptr_array_unref (self->moves);
  anim_snapshot_unref (self->snapshot);
  g_free (self);
}

const AnimMove *
anim_keymap_find_key (const AnimKeymap *self, const char *key)
{
  for (guint i = 0; i < self->moves->len; i++)
    if (g_strcmp0 (((AnimMove *) self->moves->pdata[i])->key, key) == 0)
      return self->moves->pdata[i];
  return NULL;
}

const AnimMove *
anim_keymap_find_animation (const AnimKeymap *self, AnimId id)
{
  gconstpointer animation = anim_snapshot_get (self->snapshot, &anim_animation_kind, id);

  for (guint i = 0; i < self->moves->len; i++)
    if (g_ptr_array_find (((AnimMove *) self->moves->pdata[i])->animations, animation, NULL))
      return self->moves->pdata[i];
  return NULL;
}

const AnimMove *
anim_keymap_get_idle (const AnimKeymap *self)
{
  const AnimMove *idle = anim_keymap_find_key (self, ANIM_KEY_IDLE);

  return idle != NULL ? idle : self->moves->pdata[0];
}

static void
save (const AnimKeymap *self, AnimDraft *draft, const AnimMove *move, const char *key)
{
  const AnimField *field;
  AnimRecord *holder = anim_draft_edit (draft, get_holder (self, &field)->id);

  for (guint i = 0; i < move->animations->len; i++)
    {
      const AnimMember *saved = find_saved (self, move->animations->pdata[i]);

      anim_record_set_field (
          holder, field,
          saved != NULL ? saved->name
                        : anim_record_get_short_name (move->animations->pdata[i], self->snapshot),
          key, NULL);
    }
}

void
anim_keymap_assign (const AnimKeymap *self, AnimDraft *draft, const AnimMove *move, const char *key)
{
  for (guint i = 0; !g_str_equal (move->key, key) && i < self->moves->len; i++)
    {
      const AnimMove *each = self->moves->pdata[i];

      if (each == move)
        save (self, draft, each, key);
      else if (!g_str_equal (each->key, ANIM_KEY_OFF))
        save (self, draft, each, g_str_equal (each->key, key) ? move->key : each->key);
    }
}

const AnimAnimation *
anim_move_pick (const AnimMove *move, double x, double y)
{
  const AnimAnimation *best = NULL;
  double best_fit = -G_MAXDOUBLE;

  for (guint i = 0; i < move->animations->len; i++)
    {
      const AnimAnimation *animation = move->animations->pdata[i];
      const char *slash =
          animation->record.character != 0 ? strrchr (animation->record.name, '/') : NULL;
      AnimNamedDirection direction;
      g_autofree char *stem =
          anim_name_take_direction (slash != NULL ? slash + 1 : animation->record.name, &direction);
      double fit = UNDIRECTED_FIT, along_x, along_y;

      if (stem != NULL)
        {
          anim_bearing_to_vector (direction.bearing, &along_x, &along_y);
          fit = along_x * (direction.either_side ? ABS (x) : x) + along_y * y;
        }
      best = fit > best_fit ? animation : best;
      best_fit = MAX (fit, best_fit);
    }
  return best;
}

gboolean
anim_move_charges (const AnimMove *move, const AnimSnapshot *snapshot)
{
  const AnimAnimation *animation = move->animations->pdata[0];
  const AnimAnimation *next =
      anim_snapshot_get (snapshot, &anim_animation_kind, animation->next.id);

  return is_endless (animation, snapshot) ||
         (next != NULL && anim_animation_get_priority (next, snapshot) > 0 &&
          is_endless (next, snapshot));
}
