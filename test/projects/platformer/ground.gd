extends TileMapLayer


func dig(cell):
	erase_cell(cell)
