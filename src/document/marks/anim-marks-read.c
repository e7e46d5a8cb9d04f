#include "document/marks/anim-marks-read.h"

#include <math.h>

#include <glib/gi18n.h>

const AnimField *
anim_marks_get_field (AnimMarkKind kind)
{
  if (kind == ANIM_MARK_BOX)
    return ANIM_ANIMATION_FIELD (BOX);
  return kind == ANIM_MARK_POINT ? ANIM_ANIMATION_FIELD (POINT) : ANIM_ANIMATION_FIELD (PIVOT);
}

gboolean
anim_marks_get_nth (const AnimAnimation *animation, int index, AnimTrackInfo *info)
{
  const GPtrArray *families[] = { animation->boxes, animation->points };

  for (int kind = ANIM_MARK_BOX; kind <= ANIM_MARK_POINT; kind++)
    {
      int count = families[kind] != NULL ? (int) families[kind]->len : 0;

      if (families[kind] != NULL && index < count)
        {
          const AnimMember *member = families[kind]->pdata[index];

          *info = (AnimTrackInfo){ kind, member->name, member->value };
          return TRUE;
        }
      index -= count;
    }

  *info = (AnimTrackInfo){ ANIM_MARK_PIVOT, _ ("Pivot"), animation->pivot };
  return index == 0;
}

const AnimTrack *
anim_marks_find (const AnimAnimation *animation, AnimMarkKind kind, const char *name)
{
  const AnimMember *member;

  if (kind == ANIM_MARK_PIVOT)
    return animation->pivot;

  member = anim_record_find_member (&animation->record, anim_marks_get_field (kind), name);
  return member != NULL ? member->value : NULL;
}

/* -1 if the art lacks it. */
static int
find_frame (const AnimCompiled *compiled, int cel)
{
  int frame = anim_definition_frame (&compiled->info.definition, cel);

  return compiled->art != NULL && frame < anim_art_get_n_frames (compiled->art) ? frame : -1;
}

AnimSize
anim_compiled_get_canvas (const AnimCompiled *compiled, int cel)
{
  int frame = find_frame (compiled, cel);

  if (frame >= 0)
    return anim_art_get_canvas (compiled->art, frame);
  return compiled->sprite != NULL ? compiled->sprite->grid : (AnimSize){ 0 };
}

static int
get_column (AnimAnchor anchor)
{
  return ((int) anchor - 1) % 3;
}

static int
get_row (AnimAnchor anchor)
{
  return ((int) anchor - 1) / 3;
}

AnimMark
anim_compiled_flip_mark (const AnimCompiled *compiled, int cel, AnimMark mark)
{
  AnimSize canvas = anim_compiled_get_canvas (compiled, cel);
  gboolean flip_x = mark.on && (compiled->flip & ANIM_FLIP_HORIZONTAL);
  gboolean flip_y = mark.on && (compiled->flip & ANIM_FLIP_VERTICAL);

  if (mark.anchor != ANIM_ANCHOR_NONE)
    {
      int column = get_column (mark.anchor), row = get_row (mark.anchor);

      mark.anchor = 1 + (flip_x ? 2 - column : column) + 3 * (flip_y ? 2 - row : row);
      return mark;
    }

  if (flip_x)
    mark.x = canvas.width - mark.x - mark.width;
  if (flip_y)
    mark.y = canvas.height - mark.y - mark.height;
  if (flip_x != flip_y)
    mark.angle = 0.0 - mark.angle;
  return mark;
}

AnimMark
anim_compiled_get_mark (const AnimCompiled *compiled, const AnimTrack *track, int cel)
{
  return anim_compiled_flip_mark (
      compiled, cel,
      anim_track_get (track, anim_definition_entry (&compiled->info.definition, cel)));
}

AnimMark
anim_pivot_resolve (AnimMark pivot, AnimSize canvas)
{
  AnimAnchor anchor = pivot.on ? pivot.anchor : ANIM_DEFAULT_PIVOT.anchor;

  if (anchor == ANIM_ANCHOR_NONE)
    return pivot;
  return (AnimMark){ TRUE, canvas.width * get_column (anchor) / 2.0,
                     canvas.height * get_row (anchor) / 2.0 };
}

AnimMark
anim_compiled_get_pivot (const AnimCompiled *compiled, int cel)
{
  AnimMark pivot = anim_track_get (compiled->original->pivot,
                                   anim_definition_entry (&compiled->info.definition, cel));
  AnimSize canvas = anim_compiled_get_canvas (compiled, cel);
  AnimMark place;

  if (compiled->info.definition.schedule != NULL)
    return anim_pivot_resolve ((AnimMark){ .on = TRUE, .anchor = ANIM_ANCHOR_CENTRE }, canvas);

  place = anim_pivot_resolve (pivot, canvas);
  if ((!pivot.on || pivot.anchor != ANIM_ANCHOR_NONE) && compiled->sprite != NULL &&
      compiled->sprite->whole_pivot)
    place = (AnimMark){ TRUE, floor (place.x), floor (place.y) };
  return anim_compiled_flip_mark (compiled, cel, place);
}

AnimMark
anim_compiled_show_track (const AnimCompiled *compiled, const AnimTrackInfo *info, int cel)
{
  return info->kind == ANIM_MARK_PIVOT ? anim_compiled_get_pivot (compiled, cel)
                                       : anim_compiled_get_mark (compiled, info->track, cel);
}

AnimMark
anim_compiled_fit_box (const AnimCompiled *compiled, int cel)
{
  int frame = find_frame (compiled, cel);
  AnimRect content = frame >= 0
                         ? anim_frame_find_content (anim_art_get_frame (compiled->art, frame))
                         : (AnimRect){ 0 };

  if (content.width <= 0 || content.height <= 0)
    return (AnimMark){ 0 };
  return anim_compiled_flip_mark (
      compiled, cel, (AnimMark){ TRUE, content.x, content.y, content.width, content.height });
}

const AnimEvent *
anim_compiled_get_events (const AnimCompiled *compiled, int cel, int *count)
{
  return anim_events_get (compiled->original->events,
                          anim_definition_entry (&compiled->info.definition, cel), count);
}

gboolean
anim_track_has_key (const AnimTrack *track, const AnimDefinition *definition, int cel)
{
  int entry = anim_definition_entry (definition, cel);

  if (cel == 0)
    return anim_track_get (track, entry).on;
  return anim_track_find_key (track, entry) !=
         anim_track_find_key (track, anim_definition_entry (definition, cel - 1));
}
