#include "formats/aseprite/anim-tag-row.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"

/* The most that Aseprite's own files hold. */
#define MAX_REPEAT 65535

typedef struct
{
  AnimExport *export;
  AnimTagRow *row;
  GHashTable *firsts; /* from a sprite to its first slot */
} Builder;

static int
get_frame (const GArray *steps, guint index)
{
  return anim_steps_get (steps, index)->timed->frame;
}

/* How many of the first steps show the sprite's frames one by one, upwards or downwards. */
static guint
measure_run (const GArray *steps)
{
  int stride = steps->len > 1 && get_frame (steps, 1) < get_frame (steps, 0) ? -1 : 1;
  guint length = 1;

  while (length < steps->len && get_frame (steps, length) == get_frame (steps, length - 1) + stride)
    length++;
  return length;
}

/* Whether the rest of the steps walk back along the first @run, in the same times. */
static gboolean
is_pingpong (const GArray *steps, guint run)
{
  for (guint i = run; i < steps->len; i++)
    {
      const AnimStep *back = anim_steps_get (steps, i),
                     *there = anim_steps_get (steps, steps->len - i);

      if (back->timed->cel != there->timed->cel || back->units != there->units)
        return FALSE;
    }
  return steps->len == 2 * run - 2;
}

/* Puts @tag on the sprite's own frames, if that plays @steps. */
static gboolean
tag_in_place (Builder *builder, const GArray *steps, AnimTag *tag)
{
  const AnimTimedCel *start = anim_steps_get (steps, 0)->timed;
  int first = GPOINTER_TO_INT (g_hash_table_lookup (builder->firsts, start->compiled->sprite));
  AnimSlot *slots = &g_array_index (builder->row->slots, AnimSlot, first);
  guint run = measure_run (steps);
  int end = get_frame (steps, run - 1);

  /* Phaser plays a ping-pong that starts at the far end the wrong way round. */
  if (run == steps->len)
    tag->direction = end < start->frame ? ANIM_DIRECTION_REVERSE : ANIM_DIRECTION_FORWARD;
  else if (tag->repeat == 0 && end > start->frame && is_pingpong (steps, run))
    tag->direction = ANIM_DIRECTION_PINGPONG;
  else
    return FALSE;

  for (guint i = 0; i < run; i++)
    if (slots[get_frame (steps, i)].step != NULL ||
        !anim_timed_cel_is_plain (anim_steps_get (steps, i)->timed))
      return FALSE;

  for (guint i = 0; i < run; i++)
    slots[get_frame (steps, i)].step = anim_steps_get (steps, i);
  tag->from = first + MIN (start->frame, end);
  tag->to = first + MAX (start->frame, end);
  return TRUE;
}

static void
tag_new_slots (Builder *builder, const GArray *steps, AnimTag *tag)
{
  GArray *slots = builder->row->slots;

  tag->direction = ANIM_DIRECTION_FORWARD;
  tag->from = (int) slots->len;
  tag->to = (int) (slots->len + steps->len) - 1;
  for (guint i = 0; i < steps->len; i++)
    {
      const AnimStep *step = anim_steps_get (steps, i);
      AnimSlot slot = { anim_timed_cel_is_plain (step->timed) ? step->timed->compiled->sprite
                                                              : NULL,
                        step->timed->frame, step };

      if (slot.sprite == NULL)
        slot.frame = anim_copies_add (builder->row->copies, step->timed);
      g_array_append_val (slots, slot);
    }
}

static void
add_tag (Builder *builder, const char *name, const GArray *steps, int repeat)
{
  AnimTag tag = { name, .repeat = repeat };

  if (!tag_in_place (builder, steps, &tag))
    tag_new_slots (builder, steps, &tag);
  g_array_append_val (builder->row->tags, tag);
}

static void
add_list (Builder *builder, const AnimCelList *list)
{
  const AnimAnimation *animation = list->animation;

  if (list->intro->len > 0)
    {
      g_autofree char *name = g_strconcat (animation->record.name, " intro", NULL);

      anim_export_note (builder->export, animation, "lost-intro",
                        _ ("An intro is a tag of its own, “NAME intro”, to play before the loop"));
      add_tag (builder, anim_claim_name (builder->row->names, name, " "), list->intro, 1);
    }
  if (list->plays > MAX_REPEAT)
    anim_export_note (builder->export, animation, "lost-repeats",
                      _ ("A loop of more than %d passes never ends"), MAX_REPEAT);
  add_tag (builder, animation->record.name, list->loop,
           list->plays > MAX_REPEAT ? 0 : (int) list->plays);
}

static void
add_sprites (Builder *builder)
{
  GArray *slots = builder->row->slots;

  for (guint i = 0; i < builder->export->sprites->len; i++)
    {
      AnimSprite *sprite = builder->export->sprites->pdata[i];

      g_hash_table_insert (builder->firsts, sprite, GUINT_TO_POINTER (slots->len));
      for (int frame = 0; frame < anim_art_get_n_frames (sprite->art); frame++)
        g_array_append_vals (slots, &(AnimSlot){ sprite, frame }, 1);
    }
}

static gboolean
check_length (const AnimTagRow *row, GError **error)
{
  return row->slots->len <= ANIM_MAX_FRAMES ||
         anim_fail (error, ANIM_ERROR_LIMIT,
                    _ ("The animations are past the limit of %d frames when they are written out"),
                    ANIM_MAX_FRAMES);
}

AnimTagRow *
anim_tag_row_new (AnimExport *export, const GPtrArray *lists, GError **error)
{
  g_autoptr (AnimTagRow) row = g_new (AnimTagRow, 1);
  g_autoptr (GHashTable) firsts = g_hash_table_new (NULL, NULL);
  Builder builder = { export, row, firsts };

  row->slots = g_array_new (FALSE, FALSE, sizeof (AnimSlot));
  row->tags = g_array_new (FALSE, FALSE, sizeof (AnimTag));
  row->names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  row->copies = anim_copies_new ();

  add_sprites (&builder);
  for (guint i = 0; i < export->animations->len; i++)
    g_hash_table_add (row->names,
                      g_strdup (((const AnimRecord *) export->animations->pdata[i])->name));
  for (guint i = 0; i < lists->len; i++)
    {
      add_list (&builder, lists->pdata[i]);
      if (!check_length (row, error) || !anim_export_step (export, 0, 0, error))
        return NULL;
    }
  return g_steal_pointer (&row);
}

void
anim_tag_row_free (AnimTagRow *row)
{
  g_array_unref (row->slots);
  g_array_unref (row->tags);
  g_hash_table_unref (row->names);
  anim_copies_free (row->copies);
  g_free (row);
}
