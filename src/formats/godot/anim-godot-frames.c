/* An export's animations as Godot's own SpriteFrames, which can only play a list once or for ever.
 * An endless loop's intro and outro become animations of their own. */

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "formats/export/anim-copies.h"
#include "formats/godot/anim-godot-out.h"

typedef struct
{
  const AnimSprite *sprite; /* NULL for a copy */
  int frame;
  AnimTime duration;
} Cel;

/* One animation of the SpriteFrames. */
typedef struct
{
  const char *name;
  gboolean loop;
  guint first, count; /* of the cels */
} List;

typedef struct
{
  AnimExport *export;
  GArray *lists, *cels;
  GHashTable *names;
  AnimCopies *copies;
  const AnimAtlas *atlas, *copied; /* which may be the same */
} Frames;

/* With no @suffix, the list has its animation's name. */
static void
add_list (Frames *self, const AnimTimedCel *cels, int count, const char *suffix, gboolean loop)
{
  List list = { cels->compiled->animation->record.name, loop, self->cels->len, count };
  g_autofree char *longer = g_strconcat (list.name, suffix, NULL);

  if (suffix != NULL)
    list.name = anim_claim_name (self->names, longer, "");
  if (!g_str_equal (list.name, longer))
    anim_export_note (self->export, cels->compiled->animation, "frames-renamed",
                      _ ("The SpriteFrames have another “%s”, so this part is called “%s”"), longer,
                      list.name);
  g_array_append_val (self->lists, list);

  for (const AnimTimedCel *timed = cels; timed < cels + count; timed++)
    {
      gboolean plain = anim_timed_cel_is_plain (timed);
      Cel cel = { plain ? timed->compiled->sprite : NULL, timed->frame, timed->duration };

      if (!plain)
        cel.frame = anim_copies_add (self->copies, timed);
      g_array_append_val (self->cels, cel);
    }
}

/* The cels @first to @last, in order. */
static void
add_range (Frames *self, const AnimCompiled *compiled, int first, int last, const char *suffix)
{
  const AnimDefinition *definition = &compiled->info.definition;
  g_autofree AnimTimedCel *cels = g_new (AnimTimedCel, last - first + 1);
  int half = definition->n_frames / 2;

  for (int cel = first; cel <= last; cel++)
    {
      int frame = anim_definition_frame (definition, cel);

      cels[cel - first] = (AnimTimedCel){ compiled, cel, frame,
                                          definition->shadow && frame < half ? frame + half : -1,
                                          .duration = anim_definition_span (definition, cel, cel) };
    }
  add_list (self, cels, last - first + 1, suffix, suffix == NULL);
}

static void
add_endless (Frames *self, const AnimUnrolled *unrolled)
{
  const AnimTimedCel *cels = unrolled->cels;
  const AnimCompiled *compiled = cels->compiled;
  AnimBounds bounds = anim_definition_bounds (&compiled->info.definition);
  int loop_last = MAX (bounds.loop_first, bounds.loop_last);
  gboolean has_outro = bounds.last > loop_last;

  /* Ping-pong ends a cycle on its way home, and so has a last pass to play before its outro. */
  int outro =
      cels[unrolled->n_cels - 1].cel == loop_last ? loop_last + 1 : cels[unrolled->n_intro].cel;

  if (unrolled->n_intro > 0 || has_outro)
    anim_export_note (self->export, compiled->animation, "frames-split",
                      _ ("The scene plays an intro and an outro, but in the SpriteFrames they are "
                         "separate animations that end in “_intro” and “_outro”"));

  add_list (self, cels + unrolled->n_intro, unrolled->n_cels - unrolled->n_intro, NULL, TRUE);
  if (unrolled->n_intro > 0)
    add_list (self, cels, unrolled->n_intro, "_intro", FALSE);
  if (has_outro)
    add_range (self, compiled, outro, bounds.last, "_outro");
}

/* The scene has no need to unroll, so a loop that is too long for that is no reason to fail. */
static void
add_too_long (Frames *self, const AnimAnimation *animation)
{
  g_autoptr (AnimCompiled) compiled = anim_compile (self->export->snapshot, animation);
  AnimBounds bounds = anim_definition_bounds (&compiled->info.definition);

  anim_export_note (self->export, animation, "frames-endless",
                    _ ("The scene counts a loop of more than %d cels in all, but the SpriteFrames "
                       "repeat it without end"),
                    ANIM_MAX_UNROLLED_CELS);
  add_range (self, compiled, bounds.loop_first, MAX (bounds.loop_first, bounds.loop_last), NULL);
}

static void
add_animation (Frames *self, const AnimAnimation *animation)
{
  g_autoptr (AnimUnrolled) unrolled =
      anim_unroll (self->export->snapshot, animation, ANIM_UNROLL_FLAT, NULL);

  if (unrolled == NULL)
    add_too_long (self, animation);
  else if (unrolled->plays == ANIM_PLAYS_ENDLESS && unrolled->swept == NULL)
    add_endless (self, unrolled);
  else
    add_list (self, unrolled->cels, unrolled->n_cels, NULL, FALSE);
}

static gboolean
is_apart (const Frames *self, const Cel *cel)
{
  return cel->sprite == NULL && self->copied != self->atlas;
}

static int
number_texture (const Frames *self, const Cel *cel)
{
  return is_apart (self, cel) ? (int) self->atlas->frames->len + cel->frame
                              : anim_atlas_get_index (self->atlas, cel->sprite, cel->frame);
}

static void
put_texture (GString *out, const Frames *self, const Cel *cel)
{
  const AnimAtlasFrame *frame =
      anim_atlas_get_frame (cel->sprite ? self->atlas : self->copied, cel->sprite, cel->frame);
  AnimRect area = frame->area;

  g_string_append_printf (out,
                          "\n[sub_resource type=\"AtlasTexture\" id=\"frame%d\"]\n"
                          "atlas = ExtResource(\"%s%d\")\n"
                          "region = Rect2(%d, %d, %d, %d)\n"
                          "margin = Rect2(%d, %d, %d, %d)\n",
                          number_texture (self, cel), is_apart (self, cel) ? "copies" : "page",
                          frame->page, area.x, area.y, area.width, area.height, frame->x, frame->y,
                          frame->width - area.width, frame->height - area.height);
}

/* Godot counts durations in beats of the speed, and allows none that is very short, so the beat is
 * the shortest cel. */
static void
append_list (GString *out, const List *list, const Cel *cels, const Frames *self)
{
  AnimTime beat = ANIM_FOREVER;

  for (guint i = 0; i < list->count; i++)
    beat = MIN (beat, cels[i].duration);

  g_string_append (out, "{\n\"frames\": [");
  for (guint i = 0; i < list->count; i++)
    {
      g_string_append (out, i > 0 ? ", {\n\"duration\": " : "{\n\"duration\": ");
      anim_append_double (out, (double) cels[i].duration / (double) beat);
      g_string_append_printf (out, ",\n\"texture\": SubResource(\"frame%d\")\n}",
                              number_texture (self, &cels[i]));
    }
  g_string_append_printf (out, "],\n\"loop\": %s,\n\"name\": &", list->loop ? "true" : "false");
  anim_godot_append_string (out, list->name);
  anim_append_double (g_string_append (out, ",\n\"speed\": "),
                      (double) ANIM_SECOND / (double) beat);
  g_string_append (out, "\n}");
}

static GBytes *
format_resource (const Frames *self)
{
  GString *out = g_string_new ("[gd_resource type=\"SpriteFrames\" format=3]\n\n");
  g_autoptr (GHashTable) declared = g_hash_table_new (NULL, NULL);

  anim_godot_put_pages (out, self->atlas, "page");
  if (self->copied != self->atlas)
    anim_godot_put_pages (out, self->copied, "copies");
  for (guint i = 0; i < self->cels->len; i++)
    {
      const Cel *cel = &g_array_index (self->cels, Cel, i);

      if (g_hash_table_add (declared, GINT_TO_POINTER (number_texture (self, cel))))
        put_texture (out, self, cel);
    }

  g_string_append (out, "\n[resource]\nanimations = [");
  for (guint i = 0; i < self->lists->len; i++)
    {
      const List *list = &g_array_index (self->lists, List, i);

      append_list (g_string_append (out, i > 0 ? ", " : ""), list,
                   &g_array_index (self->cels, Cel, list->first), self);
    }
  return g_string_free_to_bytes (g_string_append (out, "]\n"));
}

GBytes *
anim_godot_frames_format (AnimExport *export,
                          gboolean apart,
                          const AnimAtlas **atlas,
                          GError **error)
{
  g_autoptr (GArray) lists = g_array_new (FALSE, FALSE, sizeof (List));
  g_autoptr (GArray) cels = g_array_new (FALSE, FALSE, sizeof (Cel));
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (AnimCopies) copies = anim_copies_new ();
  g_autofree char *stem = g_strconcat (export->name, "-frames", NULL);
  Frames frames = { export, lists, cels, names, copies };

  for (guint i = 0; i < export->animations->len; i++)
    anim_claim_name (names, ((const AnimRecord *) export->animations->pdata[i])->name, "");
  for (guint i = 0; i < export->animations->len; i++)
    {
      if (!anim_export_step (export, 0, 0, error))
        return NULL;
      add_animation (&frames, export->animations->pdata[i]);
    }

  /* To Godot, a region of no size is the whole page. */
  *atlas = frames.atlas = frames.copied = anim_export_add_atlas (
      export, (AnimAtlasNeeds){ .keep_clear = TRUE, .own = apart ? NULL : copies->art }, error);
  if (apart && *atlas != NULL)
    frames.copied = anim_export_add_atlas (
        export,
        (AnimAtlasNeeds){
            .keep_clear = TRUE, .skip_sprites = TRUE, .stem = stem, .own = copies->art },
        error);
  return frames.copied != NULL ? format_resource (&frames) : NULL;
}
