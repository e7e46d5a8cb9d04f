#include "render/anim-paint-flow.h"

#define PADDING 3
#define RADIUS 7
#define TRUNK 10 /* from a node to where its arrows part */
#define HEAD 6

static void
add_outline (cairo_t *cr, const AnimFlowItem *item, double grow)
{
  AnimRect area = item->area;

  anim_paint_rounded (cr, area.x - grow, area.y - grow, area.width + 2 * grow,
                      area.height + 2 * grow,
                      grow + (item->kind == ANIM_FLOW_MENTION ? area.height / 2.0 : RADIUS));
}

static void
paint_box (cairo_t *cr,
           const AnimTheme *theme,
           const AnimFlowItem *item,
           AnimFlowState state,
           const AnimCompiled *shown,
           gboolean hovered)
{
  gboolean node = item->kind == ANIM_FLOW_NODE, playing = item->id == state.playing;
  gboolean selected = node && item->id == state.selected;
  AnimRect area = item->area;
  AnimRect picture = { area.x + PADDING, area.y + PADDING, area.height - 2 * PADDING,
                       area.height - 2 * PADDING };
  int indent = node ? area.height + 2 : area.height / 2;

  add_outline (cr, item, selected ? -1 : -0.5);
  anim_paint_set_color (cr, playing ? theme->accent : theme->foreground,
                        (playing ? 0.14 : 0.02) + (node ? playing ? 0.18 : 0.05 : 0) +
                            (hovered ? 0.08 : 0));
  cairo_fill_preserve (cr);
  anim_paint_stroke (cr, theme->foreground, selected || theme->high_contrast ? 0.9 : 0.2,
                     selected ? 2 : 1);

  if (node && playing)
    anim_paint_thumbnail (cr, shown, state.frame, anim_compiled_find_crop (shown), picture);
  else if (node && item->compiled->info.definition.n_cels > 0)
    anim_paint_thumbnail (cr, item->compiled,
                          anim_definition_frame (&item->compiled->info.definition, 0), item->crop,
                          picture);

  anim_paint_set_color (cr, item->id != 0 ? theme->foreground : theme->error, node ? 1 : 0.8);
  anim_paint_text (cr, theme, item->label, area.x + indent, area.y + area.height / 2.0,
                   area.width - indent - 2 * PADDING, node ? ANIM_TEXT_BOLD : ANIM_TEXT_START);
}

static void
paint_arrow (cairo_t *cr, const AnimTheme *theme, const AnimFlowItem *item, gboolean hovered)
{
  gboolean window = item->field == ANIM_ANIMATION_FIELD (CANCEL);
  AnimColor color = window ? theme->accent : theme->next;
  AnimRect area = item->area;
  double y = area.y + area.height - HEAD + 0.5, left = area.x + TRUNK + 0.5;
  double right = area.x + area.width - 2;

  if (hovered)
    {
      add_outline (cr, item, 0);
      anim_paint_fill (cr, color, 0.12);
    }

  cairo_move_to (cr, area.x, item->start_y + 0.5);
  cairo_line_to (cr, left, item->start_y + 0.5);
  cairo_line_to (cr, left, y);
  anim_paint_stroke (cr, (AnimColor){ 0.6, 0.6, 0.6 }, 1, 1);

  cairo_set_dash (cr, (double[]){ 4, 3 }, window ? 2 : 0, 0);
  cairo_move_to (cr, left + 0.5, y);
  cairo_line_to (cr, right - HEAD, y);
  anim_paint_stroke (cr, color, 1, 1);
  cairo_set_dash (cr, NULL, 0, 0);

  cairo_move_to (cr, right, y);
  cairo_rel_line_to (cr, -HEAD - 1, -4);
  cairo_rel_line_to (cr, 0, 8);
  anim_paint_fill (cr, color, 1);
  anim_paint_text (cr, theme, item->label, left + 5, y - 9, right - left - HEAD - 5,
                   ANIM_TEXT_START);
}

void
anim_paint_flow (cairo_t *cr,
                 const AnimTheme *theme,
                 const GArray *items,
                 AnimFlowState state,
                 const AnimCompiled *shown)
{
  for (int i = 0; i < (int) items->len; i++)
    {
      const AnimFlowItem *item = &g_array_index (items, AnimFlowItem, i);

      if (item->kind == ANIM_FLOW_ARROW)
        paint_arrow (cr, theme, item, i == state.hovered);
      else
        paint_box (cr, theme, item, state, shown, i == state.hovered);
    }
  if (state.focused >= 0)
    {
      add_outline (cr, &g_array_index (items, AnimFlowItem, state.focused), 2);
      anim_paint_stroke (cr, theme->accent, 0.8, 2);
    }
}
