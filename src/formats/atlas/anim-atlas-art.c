/* Engines draw the whole of a frame's rectangle, even where it overhangs the declared canvas. So
 * the canvas grows, alike for all the frames that animations join into one *family*. */

#include "formats/atlas/anim-atlas-art.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/marks/anim-marks-move.h"

typedef struct
{
  int parent;      /* of frames that share a canvas, one is the root, which is its own parent */
  AnimRect bounds; /* this and the next are kept only for the root */
  gboolean grows;
} Member;

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer data)
{
  const AnimAtlasReader *atlas = data;

  return ANIM_ATLAS_FRAME (atlas, *(const int *) a)->rank -
         ANIM_ATLAS_FRAME (atlas, *(const int *) b)->rank;
}

/* Returns the AnimPackedFrame that the art will have, in its order. */
static GPtrArray *
number_frames (AnimAtlasReader *atlas)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree int *numbers = g_new0 (int, atlas->frames->len);
  GPtrArray *frames = g_ptr_array_new ();
  gboolean reordered = FALSE;

  for (int i = 0; i < (int) atlas->frames->len; i++)
    if (ANIM_ATLAS_FRAME (atlas, i)->view.image != NULL)
      g_array_append_val (order, i);
  g_array_sort_with_data (order, compare_ranks, atlas);

  for (int number = 0; number < (int) order->len; number++)
    {
      int index = g_array_index (order, int, number);

      numbers[index] = number;
      reordered |= index != number;
      g_ptr_array_add (frames, ANIM_ATLAS_FRAME (atlas, index));
    }

  for (guint i = 0; reordered && i < atlas->import->animations->len; i++)
    {
      AnimAnimation *animation = atlas->import->animations->pdata[i];
      g_autoptr (GArray) list = anim_animation_list_frames (animation, (int) order->len);

      for (int *frame = (int *) list->data; frame < (int *) list->data + list->len; frame++)
        *frame = numbers[*frame];
      anim_animation_set_frames (animation, (int *) list->data, (int) list->len);
    }
  return frames;
}

static Member *
find_head (Member *members, int frame)
{
  while (members[frame].parent != frame)
    frame = members[frame].parent = members[members[frame].parent].parent;
  return &members[frame];
}

static Member *
find_families (const GPtrArray *animations, int n_frames)
{
  Member *members = g_new0 (Member, n_frames);

  for (int i = 0; i < n_frames; i++)
    members[i].parent = i;
  for (guint i = 0; i < animations->len; i++)
    {
      g_autoptr (GArray) list = anim_animation_list_frames (animations->pdata[i], n_frames);

      for (guint entry = 1; entry < list->len; entry++)
        find_head (members, g_array_index (list, int, entry))->parent =
            find_head (members, g_array_index (list, int, 0))->parent;
    }
  return members;
}

static gboolean
overhangs (AnimRect rect, const AnimFrame *view)
{
  return rect.width > 0 && (rect.x < 0 || rect.y < 0 || rect.x + rect.width > view->width ||
                            rect.y + rect.height > view->height);
}

/* Returns whether any frame's drawing overhangs its canvas. */
static gboolean
measure_families (AnimImport *import, const GPtrArray *frames, Member *members)
{
  const char *example = NULL;

  for (int i = 0; i < (int) frames->len; i++)
    {
      const AnimPackedFrame *frame = frames->pdata[i];
      const AnimFrame *view = &frame->view;
      AnimRect drawn = { view->x, view->y, view->area.width, view->area.height };
      Member *head = find_head (members, i);

      head->bounds = anim_rect_unite (head->bounds, (AnimRect){ 0, 0, view->width, view->height });
      if (overhangs (drawn, view))
        drawn = anim_frame_find_content (view);
      if (!overhangs (drawn, view) || !anim_import_revise (import))
        continue;

      drawn = anim_rect_unite (head->bounds, drawn);
      if (!anim_image_check_size (drawn.width, drawn.height, 1, NULL))
        {
          anim_import_note (
              import, ANIM_SEVERITY_WARNING, "frame-cropped",
              _ ("Frame “%s” lies too far outside its declared size, and was cropped"),
              frame->name);
          continue;
        }
      head->bounds = drawn;
      head->grows = TRUE;
      example = example != NULL ? example : frame->name;
    }

  if (example != NULL)
    anim_import_note (import, ANIM_SEVERITY_NOTE, "canvas-grown",
                      _ ("Frames such as “%s” reach outside their declared size, so the canvas of "
                         "their animations was enlarged"),
                      example);
  return example != NULL;
}

void
anim_atlas_make_art (AnimAtlasReader *atlas)
{
  AnimImport *import = atlas->import;
  g_autoptr (GPtrArray) frames = number_frames (atlas);
  g_autofree Member *members = find_families (import->animations, (int) frames->len);
  gboolean grown = measure_families (import, frames, members);

  for (int i = 0; i < (int) frames->len; i++)
    {
      AnimFrame view = ((AnimPackedFrame *) frames->pdata[i])->view;
      const Member *head = find_head (members, i);
      AnimRect canvas = head->grows ? head->bounds : (AnimRect){ 0, 0, view.width, view.height };
      AnimFrameMove move = {
        { view.width, view.height }, { canvas.width, canvas.height }, .x = -canvas.x, .y = -canvas.y
      };

      view = (AnimFrame){ view.image,      view.area,    view.x + move.x,
                          view.y + move.y, canvas.width, canvas.height };
      anim_frame_clip_to_canvas (&view);
      anim_art_add_frame (import->art, &view);
      g_array_append_val (import->moves, move);
    }
  for (guint i = 0; grown && i < import->animations->len; i++)
    anim_marks_move_with_frames (import->animations->pdata[i], import->moves);

  /* Version 1 knew of neither flips nor padding. */
  for (guint i = 0; i < frames->len; i++)
    {
      const AnimPackedFrame *frame = frames->pdata[i];
      AnimFrameMove *move = &g_array_index (import->moves, AnimFrameMove, i);

      move->flip = frame->flip;
      move->x -= frame->padding;
      move->y -= frame->padding;
    }
}
