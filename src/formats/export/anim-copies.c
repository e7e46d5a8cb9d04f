#include "formats/export/anim-copies.h"

#include "formats/anim-export.h"

/* What a copy is drawn from. */
typedef struct
{
  AnimArt *art;
  AnimFlip flip;
  int frame, shadow_frame;
} Model;

gboolean
anim_timed_cel_is_plain (const AnimTimedCel *timed)
{
  return timed->compiled->flip == ANIM_FLIP_NONE && timed->shadow_frame < 0;
}

/* The cel itself can't be the table's key, since the caller may free it. */
static char *
make_key (const AnimTimedCel *timed)
{
  return g_strdup_printf ("%u %d %d %d", timed->compiled->sprite->record.id, timed->frame,
                          timed->shadow_frame, timed->compiled->flip);
}

int
anim_copies_find (const AnimCopies *copies, const AnimTimedCel *timed)
{
  g_autofree char *key = make_key (timed);

  return GPOINTER_TO_INT (g_hash_table_lookup (copies->numbers, key)) - 1;
}

/* Only what is not clear is kept, since a trimmed sprite's canvases can be far larger than it. */
static gboolean
draw_copy (AnimCopies *copies, const AnimTimedCel *timed, AnimFrame *frame, GError **error)
{
  g_autoptr (AnimImage) canvas = anim_timed_cel_render (timed, error);
  g_autoptr (AnimImage) image = NULL;
  AnimRect content;

  if (canvas == NULL)
    return FALSE;
  content = anim_image_find_content (canvas, (AnimRect){ 0, 0, canvas->width, canvas->height });
  copies->bytes += (guint64) content.width * content.height * 4;
  if (!anim_export_check_bytes (copies->bytes, error))
    return FALSE;
  image = anim_image_new (MAX (content.width, 1), MAX (content.height, 1), error);
  if (image == NULL)
    return FALSE;
  anim_image_copy (image, 0, 0, canvas, content);
  *frame = (AnimFrame){
    g_steal_pointer (&image), { 0, 0, content.width, content.height }, content.x, content.y
  };
  return TRUE;
}

static gboolean
load_copy (gpointer data, int index, AnimFrame *frame, GError **error)
{
  AnimCopies *copies = data;
  const Model *model = &g_array_index (copies->models, Model, index);
  const AnimFrame *original = anim_art_load_frame (model->art, model->frame, error);
  const AnimCompiled compiled = { .flip = model->flip, .art = model->art };
  const AnimTimedCel timed = { &compiled, 0, model->frame, model->shadow_frame };

  if (original == NULL)
    return FALSE;
  if (!anim_timed_cel_is_plain (&timed))
    return draw_copy (copies, &timed, frame, error);

  *frame = *original;
  anim_image_ref (frame->image);
  return TRUE;
}

static void
clear_model (gpointer model)
{
  anim_art_unref (((Model *) model)->art);
}

static void
free_copies (gpointer data)
{
  AnimCopies *copies = data;

  g_array_unref (copies->models);
  g_hash_table_unref (copies->numbers);
  g_free (copies);
}

AnimCopies *
anim_copies_new (void)
{
  AnimCopies *copies = g_new0 (AnimCopies, 1);

  copies->art = anim_art_new_lazy (load_copy, copies, free_copies, 0);
  copies->numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  copies->models = g_array_new (FALSE, FALSE, sizeof (Model));
  g_array_set_clear_func (copies->models, clear_model);
  return copies;
}

/* The art owns the rest. */
void
anim_copies_free (AnimCopies *copies)
{
  anim_art_unref (copies->art);
}

int
anim_copies_add (AnimCopies *copies, const AnimTimedCel *timed)
{
  const AnimArt *art = timed->compiled->art;
  int number = anim_copies_find (copies, timed);
  g_autofree char *drawn = NULL;

  if (number >= 0)
    return number;

  drawn = g_strdup_printf ("%d %d %d", timed->frame, timed->shadow_frame, timed->compiled->flip);
  anim_art_add_origin (copies->art, anim_art_get_origin (art));
  anim_art_add_origin (copies->art, drawn);
  anim_art_add_lazy_frame (copies->art, anim_art_get_canvas (art, timed->frame));
  g_array_append_vals (copies->models,
                       &(Model){ anim_art_ref ((AnimArt *) art), timed->compiled->flip,
                                 timed->frame, timed->shadow_frame },
                       1);
  g_hash_table_insert (copies->numbers, make_key (timed), GUINT_TO_POINTER (copies->models->len));
  return (int) copies->models->len - 1;
}
