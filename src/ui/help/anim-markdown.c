#include "ui/help/anim-markdown.h"

#include <md4c.h>
#include <string.h>

typedef struct
{
  GArray *blocks;
  GString *cell;   /* the text since the last cell ended */
  GArray *numbers; /* of the next item in each list that is open, or -1 for a bullet */
  gboolean open;   /* the last block is still taking text */
} Builder;

static AnimBlock *
get_last (const Builder *builder)
{
  return &g_array_index (builder->blocks, AnimBlock, builder->blocks->len - 1);
}

static void
end_cell (Builder *builder)
{
  g_ptr_array_add (get_last (builder)->cells, g_strchomp (g_strdup (builder->cell->str)));
  g_string_truncate (builder->cell, 0);
}

static void
end_block (Builder *builder)
{
  if (builder->open && get_last (builder)->kind != ANIM_BLOCK_TABLE)
    end_cell (builder);
  builder->open = FALSE;
}

static void
start_block (Builder *builder, AnimBlockKind kind)
{
  AnimBlock block = { kind, g_ptr_array_new_with_free_func (g_free) };

  end_block (builder);
  g_array_append_val (builder->blocks, block);
  builder->open = TRUE;
}

/* A paragraph starts with its first text, since that of a list's item belongs to the item. */
static GString *
get_cell (Builder *builder)
{
  if (!builder->open)
    start_block (builder, ANIM_BLOCK_PARAGRAPH);
  return builder->cell;
}

static void
start_item (Builder *builder)
{
  int *number = &g_array_index (builder->numbers, int, builder->numbers->len - 1);

  start_block (builder, ANIM_BLOCK_ITEM);
  g_ptr_array_add (get_last (builder)->cells,
                   *number < 0 ? g_strdup ("•") : g_strdup_printf ("%d.", (*number)++));
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Builder *builder = data;

  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    {
      int first = type == MD_BLOCK_OL ? (int) ((MD_BLOCK_OL_DETAIL *) detail)->start : -1;

      g_array_append_val (builder->numbers, first);
    }
  else if (type == MD_BLOCK_LI)
    start_item (builder);
  else if (type == MD_BLOCK_H)
    start_block (builder, ((MD_BLOCK_H_DETAIL *) detail)->level == 1 ? ANIM_BLOCK_TITLE
                                                                     : ANIM_BLOCK_HEADING);
  else if (type == MD_BLOCK_CODE)
    start_block (builder, ANIM_BLOCK_CODE);
  else if (type == MD_BLOCK_TABLE)
    start_block (builder, ANIM_BLOCK_TABLE);
  else if (type == MD_BLOCK_TH)
    get_last (builder)->columns++;
  return 0;
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Builder *builder = data;

  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    g_array_set_size (builder->numbers, builder->numbers->len - 1);
  else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
    end_cell (builder);
  else if (type != MD_BLOCK_TR && type != MD_BLOCK_THEAD)
    end_block (builder);
  return 0;
}

static const char *
get_tag (MD_SPANTYPE type)
{
  return type == MD_SPAN_EM ? "i" : type == MD_SPAN_STRONG ? "b" : type == MD_SPAN_A ? "a" : "tt";
}

static int
enter_span (MD_SPANTYPE type, void *detail, void *data)
{
  if (type == MD_SPAN_IMG)
    start_block (data, ANIM_BLOCK_IMAGE);
  else if (type == MD_SPAN_A)
    {
      const MD_ATTRIBUTE *link = &((MD_SPAN_A_DETAIL *) detail)->href;
      g_autofree char *address =
          g_markup_escape_text (link->size > 0 ? link->text : "", link->size);

      g_string_append_printf (get_cell (data), "<a href=\"%s\">", address);
    }
  else
    g_string_append_printf (get_cell (data), "<%s>", get_tag (type));
  return 0;
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *data)
{
  if (type == MD_SPAN_IMG)
    {
      const MD_ATTRIBUTE *source = &((MD_SPAN_IMG_DETAIL *) detail)->src;

      end_block (data);
      g_ptr_array_add (
          get_last (data)->cells,
          g_strdup_printf ("%.*s", (int) source->size, source->size > 0 ? source->text : ""));
    }
  else
    g_string_append_printf (get_cell (data), "</%s>", get_tag (type));
  return 0;
}

static int
add_text (MD_TEXTTYPE type, const char *text, MD_SIZE size, void *data)
{
  g_autofree char *escaped = g_markup_escape_text (text, size);
  GString *cell;

  if (type == MD_TEXT_HTML)
    return 0;

  cell = get_cell (data);
  if (get_last (data)->kind == ANIM_BLOCK_IMAGE)
    g_string_append_len (cell, text, size);
  else
    g_string_append (cell, type == MD_TEXT_SOFTBR ? " " : escaped);

  /* GitHub needs a bar in a table's code to be escaped, and md4c leaves the backslash in. */
  if (get_last (data)->kind == ANIM_BLOCK_TABLE)
    g_string_replace (cell, "\\|", "|", 0);
  return 0;
}

static void
clear_block (gpointer block)
{
  g_ptr_array_unref (((AnimBlock *) block)->cells);
}

GArray *
anim_markdown_parse (const char *text)
{
  static const MD_PARSER parser = {
    .flags = MD_FLAG_TABLES | MD_FLAG_NOHTMLSPANS,
    .enter_block = enter_block,
    .leave_block = leave_block,
    .enter_span = enter_span,
    .leave_span = leave_span,
    .text = add_text,
  };
  g_autoptr (GString) cell = g_string_new (NULL);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  Builder builder = { g_array_new (FALSE, FALSE, sizeof (AnimBlock)), cell, numbers };

  g_array_set_clear_func (builder.blocks, clear_block);
  md_parse (text, strlen (text), &parser, &builder);
  return builder.blocks;
}
