#include "model/control/anim-flow.h"

#include <glib/gi18n.h>

#include "document/anim-outline.h"
#include "document/control/anim-control.h"
#include "model/control/anim-cancels.h"
#include "model/control/anim-follows.h"

#define MARGIN 12
#define NODE_HEIGHT 36
#define MENTION_HEIGHT 22
#define ARROW_WIDTH 88
#define ARROW_ABOVE 18 /* its label, over the line */
#define ARROW_BELOW 6
#define ROW_GAP 5
#define TREE_GAP 14
#define LETTER_WIDTH 7
#define MOST_LETTERS 20

typedef struct
{
  const AnimAnimation *animation;
  GArray *arrows; /* of AnimFlowItem, each before the mention that it ends at */
  AnimId source;  /* the last other one that was seen to lead here */
  int n_sources;
  gboolean placed;
} Node;

typedef struct
{
  const AnimSnapshot *snapshot;
  const AnimCharacter *character;
  GPtrArray *nodes;
  GHashTable *by_id;
  GArray *items;
  int room;
  int x, y, bottom; /* where the next tree goes, and how far down those before it reach */
} Layout;

static void
clear_item (gpointer data)
{
  AnimFlowItem *item = data;

  g_free (item->label);
  g_clear_pointer (&item->compiled, anim_compiled_unref);
}

static void
free_node (gpointer data)
{
  g_array_unref (((Node *) data)->arrows);
  g_free (data);
}

static int
measure_name (const char *name)
{
  return LETTER_WIDTH * (int) CLAMP (g_utf8_strlen (name, -1), 4, MOST_LETTERS);
}

static const char *
get_name (const Layout *layout, const Node *node)
{
  return anim_character_shorten (layout->character, node->animation->record.name);
}

static int
measure_node (const Layout *layout, const Node *node)
{
  return NODE_HEIGHT + measure_name (get_name (layout, node)) * 8 / 7 + 12;
}

/* Takes @label. */
static void
add_arrow (Node *node, const AnimField *field, guint index, char *label, AnimReference target)
{
  AnimFlowItem pair[] = {
    { ANIM_FLOW_ARROW, .label = label, .id = node->animation->record.id, .field = field,
      .index = (int) index, .target = target.id },
    { ANIM_FLOW_MENTION,
      { .width = MENTION_HEIGHT + measure_name (target.name) },
      g_strdup (target.name),
      target.id },
  };

  g_array_append_vals (node->arrows, pair, G_N_ELEMENTS (pair));
}

/* "cels 2–3", or for a combo what must be asked for: "jab 2–3". */
static char *
describe_window (const AnimCancelSpan *span, int base)
{
  g_autofree char *cels = span->first == span->last
                              ? g_strdup_printf ("%d", span->first + base)
                              : g_strdup_printf ("%d–%d", span->first + base, span->last + base);

  if (span->instead != NULL)
    return g_strjoin (" ", span->wanted, cels, NULL);
  return g_strdup_printf (ngettext ("cel %s", "cels %s", span->last - span->first + 1), cels);
}

static void
list_arrows (const Layout *layout, Node *node, int base)
{
  g_autoptr (GArray) spans = anim_cancels_list (layout->snapshot, node->animation);
  g_autoptr (GArray) follows = anim_follows_list (node->animation);
  gboolean random =
      anim_record_is_set (&node->animation->record, ANIM_ANIMATION_FIELD (NEXT_ONE_OF));

  for (guint i = 0; i < spans->len; i++)
    {
      const AnimCancelSpan *span = &g_array_index (spans, AnimCancelSpan, i);

      add_arrow (node, ANIM_ANIMATION_FIELD (CANCEL), i, describe_window (span, base),
                 (AnimReference){ span->starts, (char *) (span->instead != NULL ? span->instead
                                                                                : span->wanted) });
    }
  for (guint i = 0; i < follows->len; i++)
    add_arrow (node, random ? ANIM_ANIMATION_FIELD (NEXT_ONE_OF) : ANIM_ANIMATION_FIELD (NEXT), i,
               random ? anim_follows_describe_share (follows, i) : g_strdup (_ ("Next")),
               g_array_index (follows, AnimWeighted, i).animation);
}

static void
count_sources (const Layout *layout, const Node *node)
{
  for (guint i = 0; i < node->arrows->len; i += 2)
    {
      const AnimFlowItem *arrow = &g_array_index (node->arrows, AnimFlowItem, i);
      Node *target = g_hash_table_lookup (layout->by_id, GUINT_TO_POINTER (arrow->target));

      if (target != NULL && target != node && target->source != arrow->id)
        {
          target->source = arrow->id;
          target->n_sources++;
        }
    }
}

/* Whether it fits at @x, if all its arrows end at mentions. */
static gboolean
fits (const Layout *layout, const Node *node, int x)
{
  int beyond = 0;

  for (guint i = 1; i < node->arrows->len; i += 2)
    beyond = MAX (beyond, ARROW_WIDTH + g_array_index (node->arrows, AnimFlowItem, i).area.width);
  return x + measure_node (layout, node) + beyond <= layout->room;
}

static void
add_item (Layout *layout, AnimFlowItem item, AnimRect area)
{
  item.area = area;
  item.label = g_strdup (item.label);
  g_array_append_val (layout->items, item);
}

/* Puts the middle of the node's left edge at @x and @y, and returns the bottom of its tree. */
static int
place (Layout *layout, Node *node, int x, int y)
{
  AnimCompiled *compiled = anim_compile (layout->snapshot, node->animation);
  int width = measure_node (layout, node), end = x + width + ARROW_WIDTH, bottom = y;

  node->placed = TRUE;
  add_item (layout,
            (AnimFlowItem){ ANIM_FLOW_NODE, .label = (char *) get_name (layout, node),
                            .id = node->animation->record.id, .compiled = compiled,
                            .crop = anim_compiled_find_crop (compiled) },
            (AnimRect){ x, y - NODE_HEIGHT / 2, width, NODE_HEIGHT });

  for (guint i = 0; i < node->arrows->len; i += 2)
    {
      AnimFlowItem *arrow = &g_array_index (node->arrows, AnimFlowItem, i), *mention = arrow + 1;
      Node *target = g_hash_table_lookup (layout->by_id, GUINT_TO_POINTER (arrow->target));
      gboolean whole =
          target != NULL && !target->placed && target->n_sources == 1 && fits (layout, target, end);
      int level = i == 0 ? y : bottom + ROW_GAP + (whole ? NODE_HEIGHT : MENTION_HEIGHT + 4) / 2;

      arrow->start_y = y;
      add_item (
          layout, *arrow,
          (AnimRect){ x + width, level - ARROW_ABOVE, ARROW_WIDTH, ARROW_ABOVE + ARROW_BELOW });
      if (!whole)
        add_item (
            layout, *mention,
            (AnimRect){ end, level - MENTION_HEIGHT / 2, mention->area.width, MENTION_HEIGHT });
      bottom = whole ? place (layout, target, end, level) : level + MENTION_HEIGHT / 2;
    }
  return MAX (bottom, y + NODE_HEIGHT / 2);
}

static void
start_line (Layout *layout)
{
  layout->y = layout->x > 0 ? layout->bottom + TREE_GAP : layout->y;
  layout->x = 0;
}

/* Trees stand side by side while they fit. */
static void
add_tree (Layout *layout, Node *root)
{
  guint first = layout->items->len;
  int height = place (layout, root, 0, NODE_HEIGHT / 2), width = 0;

  for (guint i = first; i < layout->items->len; i++)
    {
      AnimRect area = g_array_index (layout->items, AnimFlowItem, i).area;

      width = MAX (width, area.x + area.width);
    }
  if (layout->x + width > layout->room)
    start_line (layout);

  for (guint i = first; i < layout->items->len; i++)
    {
      AnimFlowItem *item = &g_array_index (layout->items, AnimFlowItem, i);

      item->area.x += MARGIN + layout->x;
      item->area.y += MARGIN + layout->y;
      item->start_y += MARGIN + layout->y;
    }
  layout->x += width + (root->arrows->len > 0 ? 2 * TREE_GAP : TREE_GAP);
  layout->bottom = MAX (layout->bottom, layout->y + height);
}

/* Those that can hang from no other come first, then the rest of those with arrows, and last those
 * that lead nowhere. */
static void
add_trees (Layout *layout)
{
  for (int round = 0; round < 3; round++)
    {
      if (round == 2)
        start_line (layout);
      for (guint i = 0; i < layout->nodes->len; i++)
        {
          Node *node = layout->nodes->pdata[i];

          if (!node->placed && (node->arrows->len == 0 ? 2 : node->n_sources == 1) <= round)
            add_tree (layout, node);
        }
    }
}

GArray *
anim_flow_lay_out (AnimSession *session, int width)
{
  const AnimAnimation *shown = anim_session_get_animation (session), *animation = NULL;
  const AnimSnapshot *snapshot = anim_session_get_snapshot (session);
  g_autoptr (GPtrArray) nodes = g_ptr_array_new_with_free_func (free_node);
  g_autoptr (GHashTable) by_id = g_hash_table_new (NULL, NULL);
  Layout layout = {
    snapshot,          NULL, nodes, by_id, g_array_new (FALSE, FALSE, sizeof (AnimFlowItem)),
    width - 2 * MARGIN
  };

  g_array_set_clear_func (layout.items, clear_item);
  if (shown == NULL)
    return layout.items;

  layout.character = anim_record_get_character (&shown->record, snapshot);
  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    if (anim_outline_get_parent (snapshot, &animation->record) ==
        anim_outline_get_parent (snapshot, &shown->record))
      {
        Node node = { animation, g_array_new (FALSE, FALSE, sizeof (AnimFlowItem)) };

        g_array_set_clear_func (node.arrows, clear_item);
        list_arrows (&layout, &node, anim_session_get_first_number (session));
        g_ptr_array_add (nodes, g_memdup2 (&node, sizeof node));
        g_hash_table_insert (by_id, GUINT_TO_POINTER (animation->record.id),
                             nodes->pdata[nodes->len - 1]);
      }
  for (guint i = 0; i < nodes->len; i++)
    count_sources (&layout, nodes->pdata[i]);
  add_trees (&layout);
  return layout.items;
}

int
anim_flow_get_height (const GArray *items)
{
  int height = 0;

  for (guint i = 0; i < items->len; i++)
    {
      AnimRect area = g_array_index (items, AnimFlowItem, i).area;

      height = MAX (height, area.y + area.height + MARGIN);
    }
  return height;
}

int
anim_flow_find (const GArray *items, double x, double y)
{
  for (guint i = 0; i < items->len; i++)
    {
      AnimRect area = g_array_index (items, AnimFlowItem, i).area;

      if (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height)
        return (int) i;
    }
  return -1;
}

int
anim_flow_find_beyond (const GArray *items, int from, int step)
{
  AnimRect start = g_array_index (items, AnimFlowItem, from).area;
  int best = from, least = G_MAXINT;

  for (guint i = 0; i < items->len; i++)
    {
      AnimRect area = g_array_index (items, AnimFlowItem, i).area;
      int ahead = step * (area.y + area.height / 2 - start.y - start.height / 2);
      int distance = ahead + 2 * ABS (area.x - start.x);

      if (ahead > MENTION_HEIGHT / 2 && distance < least)
        {
          best = (int) i;
          least = distance;
        }
    }
  return best;
}
